#pragma once

#include "widgets/model/lab.h"

#include <QTabBar>

class QMenu;

namespace hitbox {

/// One tab for each kind of pair, to try things on, and one for the user's own scene. Each has a
/// document of its own, so that changing tabs loses nothing.
class SceneTabs : public QTabBar {
    Q_OBJECT

public:
    explicit SceneTabs(QWidget* parent = nullptr);

    Document& currentDocument() const { return *m_documents.at(currentIndex()); }
    Document& ownDocument() const { return *m_documents.last(); }
    bool showsOwnScene() const { return currentIndex() == count() - 1; }
    void showOwnScene();
    /// Puts back the scenes that the program starts with, but for the user's own.
    void startOver();

    /// Each example opens on the tab of its kind.
    void addExamplesTo(QMenu& menu);

private:
    QList<Document*> m_documents;
};

} // namespace hitbox
