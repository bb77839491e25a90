#include "core/projects/edit.h"

namespace hitbox {

QString edited(const QString& source, QList<Edit> edits, Lines lines)
{
    std::ranges::stable_sort(edits, {}, &Edit::start);
    const QStringView whole(source);
    QString result;
    qsizetype done = 0;
    for (const auto& [start, end, text] : std::as_const(edits)) {
        if (start < done || end < start || end > source.size()) {
            continue;
        }
        result += whole.sliced(done, start - done);
        result += text;
        if (lines == Lines::KeepTheirNumbers) {
            result += QString(whole.sliced(start, end - start).count(u'\n'), u'\n');
        }
        done = end;
    }
    return result.append(whole.sliced(done));
}

bool overlap(const QList<Edit>& some, const QList<Edit>& others)
{
    return std::ranges::any_of(some, [&](const Edit& a) {
        return std::ranges::any_of(
            others, [&](const Edit& b) { return a.start < b.end && b.start < a.end; });
    });
}

std::optional<QList<Edit>> together(const QString& source, QList<Edit> outer, QList<Edit> inner)
{
    for (Edit& edit : outer) {
        const QString stretch = source.mid(edit.start, edit.end - edit.start);
        const qsizetype keptAt = stretch.isEmpty() ? -1 : edit.text.indexOf(stretch);
        const auto liesWithin = [&](const Edit& each) {
            return keptAt >= 0 && each.start >= edit.start && each.end <= edit.end;
        };
        QList<Edit> taken;
        for (const Edit& each : std::as_const(inner)) {
            if (liesWithin(each)) {
                const qsizetype shift = keptAt - edit.start;
                taken.append({each.start + shift, each.end + shift, each.text});
            }
        }
        inner.removeIf(liesWithin);
        edit.text = edited(edit.text, taken, Lines::MayShift);
    }
    return overlap(inner, outer) ? std::nullopt : std::optional(outer + inner);
}

} // namespace hitbox
