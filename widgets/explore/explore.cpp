#include "widgets/explore/explore.h"

#include "widgets/canvas/canvas.h"
#include "widgets/canvas/picking.h"
#include "widgets/explore/corner_bar.h"
#include "widgets/explore/picture_bar.h"
#include "widgets/explore/scene_files.h"
#include "widgets/explore/scene_tabs.h"
#include "widgets/explore/shape_tools.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/notice.h"
#include "widgets/panel/code_bar.h"
#include "widgets/panel/panel.h"
#include "widgets/panel/shape_fields.h"

#include <QBoxLayout>
#include <QMenu>
#include <QSplitter>
#include <QToolButton>

namespace hitbox {

Explore::Explore(Preferences& preferences, QWidget* parent)
    : Activity(std::type_identity<Lab>(), underCourseRule(startingScene(PairKind::Circles)),
               preferences, parent),
      m_tabs(new SceneTabs(*this)),
      m_followMouse(newAction(this, phrase("Action", "Follow the &mouse"), {Qt::CTRL | Qt::Key_M},
                              Symbol::Pointer)),
      m_showCode(newSwitchAction(this, preferences, Preferences::Switch::ShowCode,
                                 phrase("Action", "&Code"))),
      m_hideAnswers(newAction(this, phrase("Action", "&Hide the answers"), {Qt::CTRL | Qt::Key_H},
                              Symbol::EyeClosed)),
      m_revealNext(
          newAction(this, phrase("Action", "Reveal &next"), {Qt::Key_PageDown}, Symbol::Eye)),
      m_codeBar(new CodeBar(lab(), preferences, m_showCode)),
      m_tools(new ShapeTools(this, lab(), canvas())), m_pictures(new PictureBar(this, lab())),
      m_corners(new CornerBar(this, lab())), m_files(new SceneFiles(*this, *m_tabs, preferences)),
      m_continue(newAction(this, phrase("Shapes", "Continue in “&My scene”"))),
      m_firstLesson(newAction(this, phrase("Lesson", "New here? Start lesson 1")))
{
    connectOwnActions();
    canvas().setCornerControls(newCornerControls());
    canvas().setContextMenuPolicy(Qt::CustomContextMenu);
    auto* fields = new ShapeFields(lab());
    auto* panel = new Panel(lab());
    panel->addFooterAction(m_revealNext);

    auto* foot = new QWidget;
    auto* invitation = new QWidget;
    stackIn(invitation, {quiet(newOfferedButton(m_firstLesson, invitation))}, nullptr);
    followRoom(this, [invitation](bool isRoomy) { invitation->setVisible(isRoomy); });
    auto* row = new QHBoxLayout(foot);
    setPadding(row, {}, 0);
    row->addWidget(fields, 1);
    row->addWidget(invitation, 0, Qt::AlignVCenter);
    auto* underRows = new QWidget;
    auto* underCanvas = new QWidget;
    setPadding(new QVBoxLayout(underRows), {});
    setPadding(new QVBoxLayout(onSurface(underCanvas)), {8, 4, 8, 8});
    panel->addCode(underRows);
    // Larger text fills the panel with rows, so the code then goes where there is room.
    const auto placeCode = [=, this, &preferences] {
        constexpr int tallWindow = 36; // In sizes of text.
        const bool isUnderCanvas = preferences.isOn(Preferences::Switch::LargeText) &&
                                   window()->height() >= tallWindow * Theme::current().textSize();
        if (QWidget* place = isUnderCanvas ? underCanvas : underRows;
            m_codeBar->parentWidget() != place) {
            place->layout()->addWidget(m_codeBar);
        }
        underCanvas->setVisible(isUnderCanvas);
    };
    keepUpToDate(this, QEvent::Resize, placeCode);
    keepUpToDate(this, QEvent::FontChange, placeCode);
    QWidget* split = newSplit(
        newStack({&canvas(), newDivider(Qt::Horizontal), foot, m_corners, m_pictures, underCanvas},
                 &canvas()),
        panel);
    stackIn(this, {newToolBar(), newDivider(Qt::Horizontal), split}, split);

    connect(m_tabs, &SceneTabs::chosen, this, [this] {
        canvas().setFollowsMouse(false);
        m_tools->setActive(m_tabs->showsOwnScene());
        m_continue->setVisible(!m_tabs->showsOwnScene());
        lab().setOffersTurning(!m_tabs->showsAFirstPair());
        lab().setDocument(m_tabs->currentDocument());
    });
    connect(m_tabs, &SceneTabs::mouseWanted, this, [this] { canvas().setFollowsMouse(true); });
    connect(m_continue, &QAction::triggered, this,
            [this] { m_files->startWith(Scene(lab().scene())); });
    connect(&preferences, &Preferences::courseChanged, m_tabs, &SceneTabs::followCourse);
    connect(m_firstLesson, &QAction::triggered, this, &Explore::firstLessonAsked);
    const auto invite = [this, &preferences] {
        m_firstLesson->setEnabled(!preferences.isOn(Preferences::Switch::KnowsOfLessons) &&
                                  m_tabs->currentIndex() == 0 && !lab().hidesAnswers() &&
                                  lab().pair().isValid() &&
                                  pairAt(lab().scene(), lab().pair()).kind() == PairKind::Circles);
    };
    invite();
    connect(&preferences, &Preferences::changed, this, invite);
    connect(&lab(), &Lab::changed, this, invite);
    showRefusalsOf(m_tools);
    showRefusalsOf(m_pictures);
    showRefusalsOf(m_corners);
    connect(&canvas(), &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        QMenu menu(this);
        fillOwnMenu(menu);
        menu.exec(canvas().mapToGlobal(at));
    });
    showRefusalsOf(fields);
    connect(m_codeBar, &CodeBar::copied, &notice(), &Notice::showDone);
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
        lab().setHidesAnswers(false);
    }
}

void Explore::selectAt(QPoint point)
{
    const QList<int> under = shapesAt(lab().scene(), lab().selected(), canvas().viewport(),
                                      canvas().mapFromGlobal(point), 0);
    if (canvas().isVisible() && !under.isEmpty()) {
        lab().select(under.first());
    }
}

Result<void> Explore::putPicture(const QString& path)
{
    return m_pictures->putFile(path);
}

void Explore::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Shapes").toString());
    menu.addMenu(&m_tabs->moreMenu());
    menu.addAction(m_continue);
    menu.addSeparator();
    m_tools->addTo(menu);
    menu.addMenu(&m_pictures->menu());
    menu.addMenu(&m_corners->menu());
}

void Explore::fillEditMenu(QMenu& menu) const
{
    menu.addActions({labActions().undo, labActions().redo, labActions().reset});
    menu.addSeparator();
    menu.addAction(m_codeBar->copyAction());
    menu.addSeparator();
    menu.addActions({m_followMouse, labActions().snapToTouch, labActions().snapToGrid});
}

void Explore::fillViewMenu(QMenu& menu) const
{
    Activity::fillViewMenu(menu);
    menu.addAction(m_showCode);
    menu.addSeparator();
    menu.addActions({m_hideAnswers, m_revealNext});
}

void Explore::connectOwnActions()
{
    m_showCode->setIcon(icon(Symbol::Code));
    m_followMouse->setCheckable(true);
    m_hideAnswers->setCheckable(true);
    connect(m_followMouse, &QAction::triggered, &canvas(), &Canvas::setFollowsMouse);
    connect(&canvas(), &Canvas::followsMouseChanged, m_followMouse, &QAction::setChecked);
    connect(m_hideAnswers, &QAction::triggered, &lab(), &Lab::setHidesAnswers);
    connect(m_revealNext, &QAction::triggered, &lab(), &Lab::revealNext);
    const auto follow = [this] {
        m_hideAnswers->setChecked(lab().hidesAnswers());
        m_revealNext->setEnabled(lab().pair().isValid() && !lab().explanation().verdict);
    };
    follow();
    connect(&lab(), &Lab::changed, this, follow);
}

QWidget* Explore::newToolBar()
{
    auto* bar = new QWidget;
    QMenu* examples = newMenu(bar, phrase("Action", "Examples"));
    m_tabs->addExamplesTo(*examples);
    connect(examples, &QMenu::triggered, &canvas(), [this] { passFocusTo(&canvas()); });
    QToolButton* hide = newButton(m_hideAnswers, Qt::ToolButtonTextBesideIcon);
    nameIfThereIsRoom(hide, bar);

    auto* layout = new QHBoxLayout(bar);
    setPadding(layout, {4, 2, 8, 0}, 2);
    layout->addWidget(m_tabs);
    layout->addStretch();
    layout->addWidget(quiet(newMenuButton(examples)));
    for (QAction* action : {labActions().undo, labActions().redo, labActions().reset,
                            labActions().snapToTouch, m_followMouse}) {
        layout->addWidget(newButton(action));
    }
    layout->addWidget(quiet(hide));
    return bar;
}

QWidget* Explore::newCornerControls() const
{
    auto* controls = new QWidget;
    auto* layout = new QVBoxLayout(controls);
    setPadding(layout, {0, 0, 8, 8}, 2);
    layout->addWidget(m_tools);
    for (QAction* action : {labActions().zoomIn, labActions().zoomOut, labActions().fit}) {
        layout->addWidget(newFloatingButton(action), 0, Qt::AlignRight);
    }
    return controls;
}

} // namespace hitbox
