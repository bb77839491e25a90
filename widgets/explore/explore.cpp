#include "widgets/explore/explore.h"

#include "core/files/scene_file.h"
#include "widgets/canvas/canvas.h"
#include "widgets/explore/scene_tabs.h"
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
    : QWidget(parent), m_tabs(new SceneTabs), m_lab(new Lab(m_tabs->currentDocument())),
      m_canvas(new Canvas(*m_lab, preferences)), m_notice(new Notice(m_canvas)),
      m_actions(this, *m_lab, *m_canvas, preferences),
      m_codeBar(new CodeBar(*m_lab, preferences, m_actions.showCode))
{
    m_canvas->setCornerControls(newZoomControls());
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
    setFocusProxy(m_canvas);
    m_lab->setParent(this); // Last, so that it outlives the widgets that show it.

    connect(m_tabs, &QTabBar::currentChanged, this,
            [this] { m_lab->setDocument(m_tabs->currentDocument()); });
    connect(m_lab, &Lab::sceneReplaced, m_notice, &QWidget::hide);
    connect(fields, &ShapeFields::refused, m_notice, &Notice::showProblem);
    connect(fields, &ShapeFields::settled, m_notice, &QWidget::hide);
    connect(m_codeBar, &CodeBar::copied, this, [this] {
        m_notice->showDone(
            phrase("CodeBar", "The function is copied. Paste it into your program."));
    });
}

Text Explore::open(const QString& path)
{
    const auto reading = readSceneFile(path);
    if (!reading) {
        m_notice->showProblem(reading.problem());
        return reading.problem();
    }
    m_tabs->showOwnScene();
    m_tabs->ownDocument().startOver(reading->scene);
    if (!reading->warnings.isEmpty()) {
        m_notice->showProblem(reading->warnings.first());
    }
    return {};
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
    menu.addActions({m_actions.zoomIn, m_actions.zoomOut, m_actions.fit});
    menu.addSeparator();
    menu.addActions({m_actions.showCoordinates, m_actions.showCode});
    menu.addSeparator();
    menu.addActions({m_actions.hideAnswers, m_actions.revealNext});
}

QWidget* Explore::newToolBar()
{
    auto* bar = new QWidget;
    QMenu* examples = newMenu(bar, phrase("Action", "Examples"));
    m_tabs->addExamplesTo(*examples);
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

QWidget* Explore::newZoomControls() const
{
    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    layout->setContentsMargins(0, 0, 8, 8);
    layout->setSpacing(2);
    for (QAction* action : {m_actions.zoomIn, m_actions.zoomOut, m_actions.fit}) {
        QToolButton* button = newButton(action);
        button->setAutoRaise(false);
        button->setFocusPolicy(Qt::NoFocus); // They have shortcuts, and Tab is for the shapes.
        layout->addWidget(button);
    }
    return controls;
}

} // namespace hitbox
