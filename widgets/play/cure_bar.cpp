#include "widgets/play/cure_bar.h"

#include "core/programs/program.h"
#include "core/topics/topic.h"
#include "widgets/look/controls.h"
#include "widgets/look/drawing_widget.h"
#include "widgets/look/flat_style.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/model/preferences.h"
#include "widgets/motion/game.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMenu>
#include <QTabBar>
#include <QToolButton>

namespace hitbox {

using namespace Qt::StringLiterals;

CureBar::CureBar(Game& game, const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_game(game), m_preferences(preferences), m_ways(new QTabBar),
      m_story(newLabelIn(Face::Body)), m_score(new DrawingWidget),
      m_stepThrough(newAction(this, phrase("Play", "Step through a &hit"), {Qt::SHIFT | Qt::Key_F9},
                              Symbol::Eye)),
      m_copy(newAction(this, phrase("Play", "&Copy the cure"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C},
                       Symbol::Copy)),
      m_onHit(newMenu(parent, phrase("Play", "&On a hit")))
{
    m_ways->setProperty(FlatStyle::segmented, true);
    m_ways->setUsesScrollButtons(false);
    for (const Text& name : {phrase("Play", "The usual bug"), phrase("Play", "The cure")}) {
        addTranslatedTab(*m_ways, name);
    }
    for (const Problem& problem : problems()) {
        if (problem.isAboutHitboxes()) {
            continue;
        }
        m_onHit->addSeparator();
        for (const Problem::Way* way : {&problem.bug, &problem.cure}) {
            QAction* action = newAction(m_onHit, way->name);
            action->setCheckable(true);
            connect(m_onHit, &QMenu::aboutToShow, action, [this, action, way] {
                action->setChecked(m_game.scene().onHit == way->onHit);
            });
            connect(action, &QAction::triggered, this, [this, way] {
                Scene scene = m_game.document().scene();
                scene.onHit = way->onHit;
                m_game.document().edit(scene);
            });
        }
    }
    m_score->setObjectName(u"score"_s);
    m_score->setBackgroundRole(QPalette::Window);
    m_story->setObjectName(u"story"_s);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_ways);
    buttons->addStretch();
    QToolButton* step = newButton(m_stepThrough, Qt::ToolButtonTextBesideIcon);
    nameIfThereIsRoom(step, parent);
    buttons->addWidget(step);
    auto* words = new QHBoxLayout;
    words->addWidget(m_story, 1);
    words->addWidget(m_score);
    auto* layout = new QVBoxLayout(this);
    setPadding(layout, {8, 4, 8, 2}, 2);
    layout->addLayout(buttons);
    layout->addLayout(words);

    connect(m_ways, &QTabBar::currentChanged, this, [this](int index) {
        const Scene& scene = m_game.document().scene();
        m_game.document().edit(problemOf(scene).written(scene, index == 1));
    });
    connect(m_ways, &QTabBar::tabBarClicked, this, &CureBar::used, Qt::QueuedConnection);
    connect(m_stepThrough, &QAction::triggered, this, [this] {
        if (!m_game.stepIntoAHit()) {
            emit refused(
                phrase("Play", "There has been no hit to step through. Play until there is one."));
        }
    });
    connect(m_copy, &QAction::triggered, this, &CureBar::copyCure);
    connect(&game, &Lab::changed, this, &CureBar::refresh);
    for (const auto type : {QEvent::Resize, QEvent::LanguageChange, QEvent::PaletteChange}) {
        keepUpToDate(m_score, type, [this] { refresh(); });
    }
}

void CureBar::addTo(QMenu& menu) const
{
    menu.addActions({m_stepThrough, m_copy});
    menu.addMenu(m_onHit);
}

void CureBar::copyCure()
{
    const Problem& problem = problemOf(m_game.document().scene());
    const Scene cured = problem.written(m_game.document().scene(), true);
    const Course::Library library = libraryFor(m_preferences.dialect());
    if (problem.isAboutHitboxes() && cured.count() > 1) {
        const Code code = pictureTopic().explain(pairAt(cured, ordered(cured, 0, 1))).code;
        QGuiApplication::clipboard()->setText(completeSource(code, dialectOf(library)));
        emit copied(phrase("CodeBar", "The function is copied. Paste it into your program."));
    } else if (const auto fits = checkProgram(cured); !fits) {
        emit refused(fits.problem());
    } else {
        QGuiApplication::clipboard()->setText(programFor(cured, library));
        emit copied(phrase("Play", "The cure is copied, as a whole game for %1 that runs as it is.")
                        .with(nameOf(library)));
    }
}

void CureBar::refresh()
{
    const Scene& scene = m_game.document().scene();
    const Problem& problem = problemOf(scene);
    const Problem::Way& way = problem.isCuredIn(scene) ? problem.cure : problem.bug;
    m_copy->setEnabled(!m_game.isDodge() && scene.count() > 0);
    const QSignalBlocker blocker(m_ways);
    m_ways->setCurrentIndex(&way == &problem.bug ? 0 : 1);
    m_story->setText(symbols("%1\n%2",
                             (&way == &problem.bug ? phrase("Play", "The bug: %1")
                                                   : phrase("Play", "The cure: %1"))
                                 .with(way.name),
                             way.story)
                         .toString());
    m_stepThrough->setEnabled(m_game.reacts());
    m_onHit->menuAction()->setEnabled(!m_game.isDodge());

    const Theme& theme = Theme::current();
    const Text score = m_game.standing().score;
    Drawing drawing;
    const int line = theme.lineHeight(Face::Strong);
    m_score->setFixedSize(score.isEmpty() ? QSize(0, 0) : QSize(qRound(theme.px(150)), 2 * line));
    if (!score.isEmpty()) {
        const QPointF at(m_score->width(), line);
        const Decimal seconds{Coord{m_game.run().frame()} * 10 / framesPerSecond, 1};
        drawing.addWords(at, theme.typeset(score.toString(), Face::Strong), theme.colours().ink,
                         Qt::AlignRight | Qt::AlignBottom);
        drawing.addWords(at, theme.typeset(symbols("%1 s", seconds).toString(), Face::Small),
                         theme.colours().muted, Qt::AlignRight);
    }
    m_score->setDrawing(std::move(drawing));
}

} // namespace hitbox
