#include "widgets/explore/scene_tabs.h"

#include "core/files/showcases.h"
#include "core/topics/pair_table.h"
#include "widgets/look/controls.h"
#include "widgets/workbench/workbench.h"

#include <QActionGroup>
#include <QMenu>

namespace hitbox {
namespace {

enum SceneTab : std::uint8_t { CirclesTab, BoxesTab, MoreTab, OwnSceneTab };

SceneTab tabOf(PairKind kind)
{
    if (kind == PairKind::Circles) {
        return CirclesTab;
    }
    return kind == PairKind::Rectangles ? BoxesTab : MoreTab;
}

} // namespace

SceneTabs::SceneTabs(Workbench& bench)
    : m_own(bench.addDocument({})), m_more(newMenu(this, phrase("Tab", "More shapes")))
{
    setUpTabs(*this);
    for (const Text& title :
         {entryOf(PairKind::Circles).title, entryOf(PairKind::Rectangles).title,
          symbols("%1 ▾", phrase("Tab", "More shapes")), phrase("Tab", "My scene")}) {
        addTranslatedTab(*this, title);
    }
    auto* group = new QActionGroup(m_more);
    for (const PairEntry& entry : pairTable()) {
        if (!entry.hasScene) {
            continue;
        }
        const bool first = entry.kind == PairKind::Circles;
        m_pairs[entry.kind] = first ? &bench.lab().document()
                                    : &bench.addDocument(underCourseRule(entry.start.scene()));
        if (tabOf(entry.kind) == MoreTab) {
            QAction* action =
                group->addAction(newAction(m_more, symbols("%1\n%2", entry.title, entry.purpose)));
            action->setCheckable(true);
            connect(m_more, &QMenu::aboutToShow, action, [this, action, &entry] {
                action->setChecked(m_moreDocument == m_pairs.value(entry.kind));
            });
            connect(action, &QAction::triggered, this, [this, &entry] {
                showPair(entry.kind);
                if (entry.secondIsMouse) {
                    emit mouseWanted();
                }
            });
        }
    }
    m_moreDocument = m_pairs.value(PairKind::CircleAndRectangle);
    m_more->addSeparator();
    for (const Showcase& showcase : showcases()) {
        QAction* action = group->addAction(
            newAction(m_more, symbols("%1\n%2", showcase.title, showcase.purpose)));
        action->setCheckable(true);
        connect(action, &QAction::triggered, this, [this, &bench, &showcase] {
            // Made when it is asked for, so as not to slow the start.
            Document*& document = m_showcases[&showcase];
            document = document ? document : &bench.addDocument(underCourseRule(showcase.scene()));
            showOn(MoreTab, *document);
        });
    }
    connect(this, &QTabBar::currentChanged, this, &SceneTabs::chosen);
    connect(this, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index == MoreTab) {
            m_more->popup(mapToGlobal(tabRect(index).bottomLeft()));
        }
    });
    whenTranslated(this, [this] {
        // The mouse is called so in the new language, unless the learner has worked with it.
        for (const auto& [kind, document] : m_pairs.asKeyValueRange()) {
            if (entryOf(kind).secondIsMouse && document->history().count() == 0) {
                document->startOver(underCourseRule(startingScene(kind)));
            }
        }
    });
}

Document& SceneTabs::currentDocument() const
{
    if (currentIndex() == MoreTab) {
        return *m_moreDocument;
    }
    return showsOwnScene() ? m_own
                           : *m_pairs.value(currentIndex() == CirclesTab ? PairKind::Circles
                                                                         : PairKind::Rectangles);
}

bool SceneTabs::showsOwnScene() const
{
    return currentIndex() == OwnSceneTab;
}

bool SceneTabs::showsAFirstPair() const
{
    return currentIndex() < MoreTab;
}

void SceneTabs::showOwnScene()
{
    setCurrentIndex(OwnSceneTab);
}

void SceneTabs::startOver()
{
    for (const auto& [kind, document] : m_pairs.asKeyValueRange()) {
        document->startOver(underCourseRule(startingScene(kind)));
    }
    for (const auto& [showcase, document] : m_showcases.asKeyValueRange()) {
        document->startOver(underCourseRule(showcase->scene()));
    }
    setCurrentIndex(CirclesTab);
}

void SceneTabs::followCourse()
{
    for (Document* document : m_pairs.values() + m_showcases.values()) {
        if (const Scene ruled = underCourseRule(document->scene()); ruled != document->scene()) {
            document->load(ruled);
        }
    }
}

void SceneTabs::addExamplesTo(QMenu& menu)
{
    for (const PairEntry& entry : pairTable()) {
        if (entry.examples.isEmpty()) {
            continue;
        }
        QMenu* section = newMenu(&menu, entry.title);
        menu.addMenu(section);
        for (const Example& example : entry.examples) {
            connect(newAction(section, example.title), &QAction::triggered, this, [this, &example] {
                showPair(example.kind());
                Scene scene = example.scene();
                scene.rule =
                    currentDocument().scene().rule; // The switch stays as the teacher set it.
                currentDocument().load(scene);
            });
        }
    }
}

void SceneTabs::showPair(PairKind kind)
{
    showOn(tabOf(kind), *m_pairs.value(kind));
}

void SceneTabs::showOn(int tab, Document& document)
{
    m_moreDocument = tab == MoreTab ? &document : m_moreDocument;
    if (currentIndex() == tab) {
        emit chosen();
    } else {
        setCurrentIndex(tab);
    }
}

} // namespace hitbox
