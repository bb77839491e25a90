#include "widgets/check/assignment_bar.h"

#include "widgets/check/trial.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/model/kept_work.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/card_column.h"
#include "widgets/workbench/assignment_choice.h"

#include <QComboBox>
#include <QJsonDocument>
#include <QScrollArea>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr QLatin1StringView assignmentKey("assignment");

QList<Card> criteriaCards(const Assignment& assignment, const Trial& trial, const Theme& theme,
                          int width)
{
    const Colours& colours = theme.colours();
    const Report report = trial.report().value_or(Report());
    const bool isKnown = trial.report() && !trial.isChecking() && !trial.isStale();
    const double line = theme.lineHeight(Face::Body);
    CardColumn column(theme, width);
    column.add(assignment.text, Face::Small, colours.ink);
    Card row{.name = phrase("Assignment", "Assignment")};
    QStringList spoken;
    QPointF at;
    Text advice;
    for (const Assignment::Column& each : assignment.columns()) {
        const Grade grade =
            isKnown && each.criterion ? gradeOf(report, trial.project(), *each.criterion) : Grade();
        const auto title =
            theme.typeset((each.criterion ? each.title : each.demand).toString(), Face::Body);
        if (at.x() > 0 && at.x() + line + title->size.width() > column.width()) {
            at = {0, at.y() + line};
        }
        const QPointF middle = at + QPointF(line / 3, line / 2);
        if (grade.holds) {
            addTickOrCross(row.drawing, *grade.holds, middle, 1.4 * theme.unit(),
                           *grade.holds ? colours.right : colours.wrong);
        } else {
            row.drawing.addWords(middle, theme.typeset(u"?"_s, Face::Strong), colours.muted,
                                 Qt::AlignCenter);
        }
        at.setX(row.drawing.addWords(at + QPointF(line, 0), title, colours.ink).right() + line);
        spoken.append(
            symbols("%1: %2", each.title, grade.holds ? yesOrNo(*grade.holds) : symbols("?"))
                .toString());
        if (grade.holds == false && advice.isEmpty() && each.criterion) {
            advice = symbols("%1. %2", grade.symptom, wordsOf(*each.criterion).nextStep);
        }
    }
    row.name = verbatim(spoken.join(u", "_s));
    row.frame = {0, 0, column.width(), qCeil(at.y() + line)};
    column.add(row);
    column.add(advice.isEmpty() ? symbols(" ") : advice, Face::SmallStrong,
               colours.wrong); // It keeps its room.
    return column.cards;
}

} // namespace

AssignmentBar::AssignmentBar(Trial& trial, KeptWork& work, QWidget* parent)
    : QWidget(parent), m_work(work), m_choice(new QComboBox),
      m_board(new CardBoard(trial, [this, &trial](const Theme& theme, int width) {
          return criteriaCards(m_assignment.value_or(Assignment()), trial, theme, width);
      }))
{
    if (const auto kept = assignmentFrom(
            QJsonDocument::fromJson(work.progress(assignmentKey).toUtf8()).object())) {
        m_assignment = *kept;
    }
    m_board->setObjectName(u"criteria"_s);
    m_choice->setObjectName(u"assignment"_s);
    m_choice->setFocusPolicy(Qt::TabFocus);
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QScrollArea* scroll = newScrollArea(m_board);
    Theme::follow(
        scroll, [scroll](const Theme& theme) { scroll->setMaximumHeight(qRound(theme.px(130))); });
    stackIn(this, {scroll, newDivider(Qt::Horizontal)}, scroll);

    connect(m_choice, &QComboBox::activated, this, [this](int index) {
        const auto chosen =
            index == 0 ? std::optional<Assignment>() : assignmentChosenIn(*m_choice, index);
        if (!chosen) {
            emit refused(chosen.problem());
        } else if (index == 0 || *chosen) {
            setAssignment(*chosen);
        }
        refresh();
    });
    for (const auto signal : {&Trial::reported, &Trial::staleChanged}) {
        connect(&trial, signal, m_board, &CardBoard::refresh);
    }
    whenTranslated(this, [this] { refresh(); });
}

void AssignmentBar::setAssignment(const std::optional<Assignment>& assignment)
{
    m_assignment = assignment;
    m_work.setProgress(assignmentKey,
                       assignment
                           ? QString::fromUtf8(QJsonDocument(assignmentJson(*assignment)).toJson())
                           : QString());
    refresh();
    emit changed();
}

Text AssignmentBar::shortfallOf(const Report& report, const Project& project) const
{
    const Assignment assignment = m_assignment.value_or(Assignment());
    for (const Criterion criterion : assignment.criteria) {
        if (const Grade grade = gradeOf(report, project, criterion); grade.holds == false) {
            return symbols("%1. %2", grade.symptom, wordsOf(criterion).nextStep);
        }
    }
    return {};
}

void AssignmentBar::refresh()
{
    const Assignment listed = m_assignment.value_or(builtInAssignments().first());
    listAssignmentsIn(*m_choice, listed, verbatim(oneLine(listed.title.toString(), 30)));
    m_choice->insertItem(0, phrase("Assignment", "No assignment").toString());
    if (!m_assignment) {
        m_choice->setCurrentIndex(0);
    }
    if (parentWidget()) {
        setVisible(hasAssignment());
    }
    m_board->refresh();
}

} // namespace hitbox
