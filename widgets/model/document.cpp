#include "widgets/model/document.h"

namespace hitbox {

class Snapshot : public QUndoCommand {
public:
    Snapshot(Document& document, Scene after, bool repeat)
        : m_document(document), m_before(document.m_committed), m_after(std::move(after)),
          m_repeat(repeat)
    {
    }

    void undo() override { m_document.become(m_before); }
    void redo() override { m_document.become(m_after); }
    int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& next = static_cast<const Snapshot&>(*command);
        if (next.m_repeat) {
            m_after = next.m_after;
        }
        return next.m_repeat;
    }

private:
    Document& m_document;
    Scene m_before;
    Scene m_after;
    bool m_repeat;
};

Document::Document(const Scene& scene, QObject* parent)
    : QObject(parent), m_start(scene), m_committed(scene), m_shown(scene)
{
    m_history.setUndoLimit(200); // A snapshot of the largest scene is half a megabyte.
}

Document::~Document()
{
    m_history.blockSignals(true); // It reports its own clearing, to views that may be gone.
}

void Document::edit(const Scene& scene, bool repeat)
{
    if (scene == m_committed) {
        cancelDrag();
    } else {
        m_history.push(new Snapshot(*this, scene, repeat));
    }
}

void Document::load(const Scene& scene)
{
    m_start = scene;
    reset();
}

void Document::startOver(const Scene& scene)
{
    m_start = scene;
    become(scene);
    m_history.clear();
    emit loaded();
}

void Document::reset()
{
    edit(m_start);
    emit loaded();
}

void Document::undo()
{
    if (m_shown != m_committed) {
        cancelDrag();
    } else {
        m_history.undo();
    }
}

void Document::redo()
{
    m_history.redo();
}

void Document::beginDrag()
{
    m_dragging = true;
}

void Document::preview(const Scene& scene)
{
    if (m_dragging && scene != m_shown) {
        m_shown = scene;
        emit changed();
    }
}

void Document::commitDrag()
{
    if (m_dragging) {
        edit(m_shown);
    }
}

void Document::cancelDrag()
{
    if (m_dragging) {
        become(m_committed);
    }
}

void Document::become(const Scene& scene)
{
    m_dragging = false;
    m_committed = scene;
    m_shown = m_committed;
    emit changed();
}

} // namespace hitbox
