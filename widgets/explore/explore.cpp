#include "widgets/explore/explore.h"

#include "widgets/canvas/canvas.h"

#include "widgets/explore/scene_files.h"
#include "widgets/explore/scene_tabs.h"
#include "widgets/explore/shape_tools.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"
#include "widgets/panel/code_bar.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"

#include <QBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace hitbox {

Explore::Explore(Preferences& preferences, QWidget* parent)
    : Activity(parent), m_tabs(new SceneTabs), m_lab(new Lab(m_tabs->currentDocument())),
      m_canvas(new Canvas(*m_lab, preferences)), m_notice(new Notice(m_canvas)),
      m_actions(this, *m_lab, *m_canvas, preferences),
      m_codeBar(new CodeBar(*m_lab, preferences, m_actions.showCode)),
      m_tools(new ShapeTools(this, *m_lab, *m_canvas)),
      m_files(new SceneFiles(*this, *m_tabs, preferences)),
      m_continue(newAction(this, phrase("Shapes", "Continue in “&My scene”")))
{
    m_canvas->setCornerControls(newCornerControls());
    m_canvas->setContextMenuPolicy(Qt::CustomContextMenu);
    auto* fields = new ShapeFields(*m_lab);
    auto* panel = new Panel(*m_lab);
    panel->addFooterAction(m_actions.revealNext);

    auto* left = new QVBoxLayout;
    left->addWidget(m_canvas, 1);
    left->addWidget(newDivider(Qt::Horizontal));
    left->addWidget(fields);
    auto* middle = new QHBoxLayout;
    middle->addLayout(left, 1);
    middle->addWidget(newDivider(Qt::Vertical));
    middle->addWidget(panel);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newToolBar());
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addLayout(middle, 1);
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addWidget(m_codeBar);

    m_lab->setParent(this); // Last, so that it outlives the widgets that show it.

    connect(m_tabs, &QTabBar::currentChanged, this, [this] {
        m_tools->setActive(m_tabs->showsOwnScene());
        m_continue->setVisible(!m_tabs->showsOwnScene());
        m_lab->setDocument(m_tabs->currentDocument());
    });
    connect(m_continue, &QAction::triggered, this,
            [this] { m_files->startWith(Scene(m_lab->scene())); });
    connect(m_tools, &ShapeTools::refused, m_notice, &Notice::showProblem);
    connect(m_canvas, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu(this);
        fillOwnMenu(menu);
        menu.exec(m_canvas->mapToGlobal(at));
    });
    connect(m_lab, &Lab::sceneReplaced, m_notice, &QWidget::hide);
    connect(fields, &ShapeFields::refused, m_notice, &Notice::showProblem);
    connect(fields, &ShapeFields::settled, m_notice, &QWidget::hide);
    connect(m_codeBar, &CodeBar::copied, this, [this] {
        m_notice->showDone(
            phrase("CodeBar", "The function is copied. Paste it into your program."));
    });
}

bool Explore::startOver()
{
    if (!m_files->startWith({})) {
        return false;
    }
    m_tabs->startOver();
    return true;
}

void Explore::explain(const Scene& scene)
{
    if (m_files->startWith(scene)) {
        m_lab->setHidesAnswers(false);
    }
}

void Explore::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Shapes").toString());
    menu.addAction(m_continue);
    menu.addSeparator();
    m_tools->addTo(menu);
}

QWidget* Explore::firstInput() const
{
    return m_canvas;
}

void Explore::fillEditMenu(QMenu& menu) const
{
    menu.addActions({m_actions.undo, m_actions.redo, m_actions.reset});
    menu.addSeparator();
    menu.addAction(m_codeBar->copyAction());
    menu.addSeparator();
    menu.addActions({m_actions.followMouse, m_actions.snapToTouch, m_actions.snapToGrid});
}

void Explore::fillViewMenu(QMenu& menu) const
{
    m_actions.addViewActionsTo(menu);
    menu.addAction(m_actions.showCode);
    menu.addSeparator();
    menu.addActions({m_actions.hideAnswers, m_actions.revealNext});
}

QWidget* Explore::newToolBar()
{
    auto* bar = new QWidget;
    QMenu* examples = newMenu(bar, phrase("Action", "Examples"));
    m_tabs->addExamplesTo(*examples);
    connect(examples, &QMenu::triggered, m_canvas, [this] { passFocusTo(m_canvas); });
    QToolButton* hide = newButton(m_actions.hideAnswers, Qt::ToolButtonTextBesideIcon);
    // With the larger text there is no room for its name.
    keepUpToDate(bar, QEvent::FontChange, [bar, hide] {
        hide->setToolButtonStyle(Theme::of(*bar).isLarge() ? Qt::ToolButtonIconOnly
                                                           : Qt::ToolButtonTextBesideIcon);
    });

    auto* layout = new QHBoxLayout(bar);
    layout->setContentsMargins(4, 0, 8, 2);
    layout->setSpacing(2);
    layout->addWidget(m_tabs);
    layout->addSpacing(8);
    layout->addWidget(newMenuButton(examples));
    layout->addStretch();
    for (QAction* action : {m_actions.undo, m_actions.redo, m_actions.reset, m_actions.snapToTouch,
                            m_actions.followMouse}) {
        layout->addWidget(newButton(action));
    }
    layout->addSpacing(8);
    layout->addWidget(hide);
    return bar;
}

QWidget* Explore::newCornerControls() const
{
    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins(0, 0, 8, 8);
    layout->setSpacing(2);
    layout->addWidget(m_tools);
    for (QAction* action : {m_actions.zoomIn, m_actions.zoomOut, m_actions.fit}) {
        layout->addWidget(newFloatingButton(action));
    }
    return controls;
}

} // namespace hitbox
