#pragma once

#include "widgets/model/lab.h"

#include <QTabBar>

class QMenu;

namespace hitbox {

class Workbench;
struct Showcase;

/// Circles, rectangles, a menu of the other pairs, and the user's own scene. Each has a document of
/// its own, so that changing tabs loses nothing.
class SceneTabs : public QTabBar {
    Q_OBJECT

public:
    /// The documents belong to `bench`, whose lab starts on the circles.
    explicit SceneTabs(Workbench& bench);

    Document& currentDocument() const;
    Document& ownDocument() const { return m_own; }
    bool showsOwnScene() const;
    /// Two circles or two rectangles, which stay as simple as they can be.
    bool showsAFirstPair() const;
    void showOwnScene();
    /// Puts back the scenes that the program starts with, but for the user's own.
    void startOver();
    /// Gives the course's rule to all but the user's own scene.
    void followCourse();

    /// Each example opens on the tab of its kind.
    void addExamplesTo(QMenu& menu);
    /// The pairs that have no tab of their own.
    QMenu& moreMenu() const { return *m_more; }

signals:
    /// Another document is the current one.
    void chosen();
    /// A pair was chosen in which the mouse is the second shape.
    void mouseWanted();

private:
    void showOn(int tab, Document& document);
    void showPair(PairKind kind);

    QMap<PairKind, Document*> m_pairs;
    Document& m_own;
    QMenu* m_more;
    Document* m_moreDocument = nullptr;
    QMap<const Showcase*, Document*> m_showcases;
};

} // namespace hitbox
