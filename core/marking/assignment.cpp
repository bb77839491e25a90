#include "core/marking/assignment.h"

#include "core/files/json_fields.h"
#include "core/files/json_text.h"
#include "core/files/text_file.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView assignmentFormat("hitbox-lab/assignment");
constexpr int assignmentVersion = 1;

const Assignment* builtInCalled(const QString& name)
{
    const auto found = std::ranges::find(builtInAssignments(), name, &Assignment::builtIn);
    return found == builtInAssignments().end() ? nullptr : &*found;
}

} // namespace

QList<Assignment::Column> Assignment::columns() const
{
    QList<Column> all;
    for (const Criterion criterion : allCriteria) {
        if (const CriterionWords& words = wordsOf(criterion); criteria.contains(criterion)) {
            all.append({words.id, words.title, words.demand, criterion});
        }
    }
    for (const OwnCriterion& own : ownCriteria) {
        if (!own.text.trimmed().isEmpty()) {
            all.append(
                {u"own-%1"_s.arg(own.number), verbatim(oneLine(own.text, 20)), verbatim(own.text)});
        }
    }
    return all;
}

const QList<Assignment>& builtInAssignments()
{
    using enum Criterion;
    static const QList<Assignment> all{
        {u"dodge"_s,
         phrase("Play", "Dodge"),
         phrase(
             "Assignment",
             "Make a game with a round player that starts in the middle, and balls that move about. Test every ball against the player in every frame, and stop the game on a hit."),
         {Runs, PlayerInMiddle, HitsWhenTouching, EveryShape, Stops}},
        {u"rectangles"_s,
         phrase("Assignment", "Two moving rectangles"),
         phrase(
             "Assignment",
             "Make two rectangles that move. Test in every frame whether they collide, and show it when they do, for instance with another colour."),
         {Runs, TwoThingsMove, HitsWhenTouching, Reacts}}};
    return all;
}

QJsonObject assignmentJson(const Assignment& assignment)
{
    QJsonArray criteria;
    for (const Criterion criterion : assignment.criteria) {
        criteria.append(wordsOf(criterion).id);
    }
    QJsonArray own;
    for (const auto& [number, text] : assignment.ownCriteria) {
        own.append(QJsonObject{{u"number"_s, number}, {u"text"_s, text}});
    }
    return {{u"format"_s, assignmentFormat},
            {u"version"_s, assignmentVersion},
            {u"builtIn"_s, assignment.builtIn},
            {u"title"_s, assignment.title.toString()},
            {u"text"_s, assignment.text.toString()},
            {u"criteria"_s, criteria},
            {u"byHand"_s, own}};
}

Result<Assignment> assignmentFrom(const QJsonObject& json)
{
    JsonFields fields(json);
    if (fields.text(u"format"_s)
            .value_or(QString())
            .trimmed()
            .compare(assignmentFormat, Qt::CaseInsensitive) != 0) {
        return phrase("Assignment", "This is not an assignment.");
    }
    if (fields.number(u"version"_s, {1, coordLimit}) > assignmentVersion) {
        return phrase("Assignment",
                      "This file is from a newer version. Update Hitbox Lab to open it.");
    }
    if (const Assignment* builtIn = builtInCalled(fields.text(u"builtIn"_s).value_or(QString()))) {
        return *builtIn;
    }
    fields.require(u"criteria"_s);
    Assignment assignment{
        .title =
            verbatim(oneLine(fields.text(u"title"_s).value_or(QString()), assignmentTitleLimit)),
        .text = verbatim(fields.text(u"text"_s).value_or(QString()).left(assignmentTextLimit))};
    for (const auto& id : fields.list(u"criteria"_s)) {
        const auto* known = std::ranges::find_if(allCriteria, [&](Criterion each) {
            return wordsOf(each).id.compare(id.toString().trimmed(), Qt::CaseInsensitive) == 0;
        });
        if (known == allCriteria.end()) {
            return phrase("Assignment", "There is no criterion “%1”.")
                .with(oneLine(id.toString(), 30));
        }
        assignment.criteria.append(*known);
    }
    for (const auto& own : fields.list(u"byHand"_s)) {
        assignment.ownCriteria.append(
            {std::clamp(own.toObject().value(u"number").toInt(), 0, mostOwnCriteria - 1),
             oneLine(own.toObject().value(u"text").toString(), assignmentTitleLimit)});
    }
    if (assignment.ownCriteria.size() > mostOwnCriteria) {
        return phrase("Assignment", "An assignment can have at most %1 criteria to tick by hand.")
            .with(mostOwnCriteria);
    }
    return fields.status() ? Result<Assignment>(assignment) : fields.status().problem();
}

Result<Assignment> readAssignment(const QString& nameOrPath)
{
    if (const Assignment* builtIn = builtInCalled(nameOrPath)) {
        return *builtIn;
    }
    const auto bytes = readBytes(nameOrPath, 1 << 20);
    const auto text = bytes ? decodeText(*bytes) : bytes.problem();
    const auto json = text ? parseJsonObject(*text) : text.problem();
    const auto assignment = json ? assignmentFrom(*json) : json.problem();
    return assignment ? assignment : aboutFile(nameOrPath, assignment.problem());
}

} // namespace hitbox
