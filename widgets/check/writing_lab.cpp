#include "widgets/check/writing_lab.h"

#include "core/checking/hit_map.h"

namespace hitbox {

WritingLab::WritingLab(Document& document, QObject* parent) : Lab(document, parent) {}

void WritingLab::setTest(const WrittenTest& test)
{
    m_test = test;
    const QList<Shape>& shapes = scene().shapes;
    m_map = hitMapOf(scene().world.area(), [&](Point at) {
        return !test || test(shapes.at(0).figure, movedTo(shapes.at(1).figure, at));
    });
    refresh();
}

bool WritingLab::saysYes() const
{
    return !m_test || m_test(scene().shapes.at(0).figure, scene().shapes.at(1).figure);
}

Lab::Mode WritingLab::mode() const
{
    return {.hint = Text(), .onlyMoves = 1};
}

Lab::Analysis WritingLab::analyse()
{
    Analysis analysis = Lab::analyse();
    if (analysis.pair.isValid()) {
        // The labels would spell out the line that is to be written.
        QList<Mark>& marks = analysis.explanation.marks;
        marks.removeIf([](const Mark& mark) { return mark.step == noStep; });
        for (Mark& mark : marks) {
            mark.label = {};
            mark.onRequest = true;
        }
        if (!m_map.isEmpty()) {
            marks.append(
                {.what = mark::Cells{m_map, mark::Cells::Fill::Tinted},
                 .tone = Tone::Distance,
                 .label = symbols(
                     "%1 %2",
                     phrase("Check", "With the dot of %1 here:").with(scene().shapes.at(1).label()),
                     phrase("Check", "your code says yes"))});
        }
        marks.append({.what = mark::Dot{toPointF(position(scene().shapes.at(1).figure))}});
    }
    return analysis;
}

} // namespace hitbox
