#pragma once

#include "core/scene/scene.h"

#include <QUndoStack>

namespace hitbox {

/// A scene and its history, which is a stack of snapshots.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(const Scene& scene, QObject* parent = nullptr);
    ~Document() override;

    /// With the drag that is under way, if there is one.
    const Scene& scene() const { return m_shown; }
    const QUndoStack& history() const { return m_history; }

    /// One entry in the history. With `repeat`, as for a held key, it extends the last entry.
    void edit(const Scene& scene, bool repeat = false);
    /// An edit that is a fresh start, such as an example. Reset returns to it.
    void load(const Scene& scene);
    /// As load, and forgets the history.
    void startOver(const Scene& scene);
    void reset();
    void undo();
    void redo();

    /// A drag is previewed and then committed as one entry. Any other change cancels it.
    void beginDrag();
    bool isDragging() const { return m_dragging; }
    const Scene& sceneBeforeDrag() const { return m_committed; }
    void preview(const Scene& scene);
    void commitDrag();
    void cancelDrag();

signals:
    void changed();
    void loaded();

private:
    friend class Snapshot;

    void become(const Scene& scene);

    Scene m_start;
    Scene m_committed;
    Scene m_shown;
    bool m_dragging = false;
    QUndoStack m_history;
};

} // namespace hitbox
