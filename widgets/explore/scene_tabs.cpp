#include "widgets/explore/scene_tabs.h"

#include "widgets/look/controls.h"

#include <QMenu>

namespace hitbox {
namespace {

/// In the order of PairKind, which is also the order of the tabs.
constexpr std::array benches{PairKind::Circles, PairKind::Rectangles, PairKind::CircleAndRectangle};

Text titleOf(PairKind kind)
{
    switch (kind) {
    case PairKind::Circles:
        return phrase("Tab", "Circles");
    case PairKind::Rectangles:
        return phrase("Tab", "Rectangles");
    case PairKind::CircleAndRectangle:
        break;
    }
    return phrase("Tab", "One of each");
}

} // namespace

SceneTabs::SceneTabs(QWidget* parent) : QTabBar(parent)
{
    setUpTabs(*this);
    for (const PairKind kind : benches) {
        m_documents.append(new Document(startingScene(kind), this));
        addTab({});
    }
    m_documents.append(new Document({}, this));
    addTab({});
    whenTranslated(this, [this] {
        for (const PairKind kind : benches) {
            setTabText(static_cast<int>(kind), titleOf(kind).toString());
        }
        setTabText(count() - 1, phrase("Tab", "My scene").toString());
    });
}

void SceneTabs::showOwnScene()
{
    setCurrentIndex(count() - 1);
}

void SceneTabs::startOver()
{
    for (const PairKind kind : benches) {
        m_documents[static_cast<int>(kind)]->startOver(startingScene(kind));
    }
    setCurrentIndex(0);
}

void SceneTabs::addExamplesTo(QMenu& menu)
{
    std::optional<PairKind> section;
    for (const Example& example : examples()) {
        if (std::exchange(section, example.kind()) != example.kind()) {
            menu.addSeparator();
            QAction* heading = newAction(&menu, titleOf(example.kind()));
            heading->setEnabled(false);
        }
        connect(newAction(&menu, example.title), &QAction::triggered, this, [this, example] {
            setCurrentIndex(static_cast<int>(example.kind()));
            Scene scene = example.scene();
            scene.rule = currentDocument().scene().rule; // The switch stays as the teacher set it.
            currentDocument().load(scene);
        });
    }
}

} // namespace hitbox
