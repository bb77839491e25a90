#include "widgets/learn/line_pane.h"

#include "core/topics/vocabulary.h"
#include "widgets/learn/lesson_strip.h"
#include "widgets/learn/line_marks.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/model/document.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/card_column.h"
#include "widgets/stage/stage.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int longestLine = 200;
const std::atomic_bool neverCancelled = false; // A line is only parsed, so it cannot take long.

WrittenLine modelOfStep(const LessonStep& step, Dialect dialect)
{
    const bool otherRule = !step.needsItsOwnRule() &&
                           installedCourse().rule.value_or(step.scene.rule) != step.scene.rule;
    return inLearnersWords(step.line, dialect, otherRule);
}

QList<Card> writtenCards(const WrittenFunction& function, const QList<LineValue>& values,
                         const Pair& pair, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    CardColumn column(theme, width);
    const QString heading =
        WrittenFunction{function.pair, function.dialect}.source().section(u'\n', 0, 0);
    column.add(verbatim(heading), Face::Code, colours.muted);
    for (qsizetype index = 0; index < function.lines.size(); ++index) {
        const WrittenLine& line = function.lines[index];
        const double indent = 2.0 * theme.unit();
        Card card;
        const QRectF source =
            card.drawing.addWords({indent, 0},
                                  theme.typeset(line.lead(function.dialect) + line.expression,
                                                Face::Code, column.width() - 11 * theme.unit()),
                                  colours.ink);
        if (index < values.size()) {
            card.drawing.addWords(
                {1.0 * column.width(), 0},
                theme.typeset(
                    shownValue(values[index], pair, function.dialect).toString(Notation::Code),
                    Face::Code),
                colours.muted, Qt::AlignRight);
        }
        card.frame = {0, 0, column.width(), qCeil(source.height())};
        column.add(card);
    }
    return column.cards;
}

} // namespace

LinePane::LinePane(Stage& stage, LessonStrip& strip, QWidget* parent)
    : QWidget(parent), m_stage(stage), m_strip(strip), m_lead(newLabelIn(Face::CodeStrong)),
      m_field(new QLineEdit)
{
    m_code = new CardBoard(stage, [this](const Theme& theme, int width) {
        return writtenCards(m_before, m_values, pairAt(m_stage.scene(), {0, 1}), theme, width);
    });
    m_code->setObjectName(u"written"_s);
    m_outcome = new CardBoard(stage, [this](const Theme& theme, int width) {
        CardColumn column(theme, width);
        const Pair pair = pairAt(m_stage.scene(), {0, 1});
        if (m_values.size() > m_before.lines.size()) {
            column.add(phrase("Write", "With the shapes where they are now: %1")
                           .with(shownValue(m_values.last(), pair, m_before.dialect)),
                       Face::Strong, theme.colours().ink);
            column.add(
                m_values.last().isYesOrNo
                    ? phrase("Write", "In the purple places your line says yes. Drag %1 there.")
                          .with(pair.second.label())
                    : phrase("Write", "The arrow is that long. Drag %1, and watch it follow.")
                          .with(pair.second.label()),
                Face::Body, theme.colours().distance);
        }
        for (const Text& comment : commentsOn(pair.first.figure)) {
            column.add(comment, Face::Small, theme.colours().muted);
        }
        if (installedCourse().rule) {
            column.add(ruleSentence(pair.rule), Face::Small, theme.colours().muted);
        }
        return column.cards;
    });
    m_outcome->setObjectName(u"outcome"_s);
    m_lead->setWordWrap(false);
    m_field->setObjectName(u"line"_s);
    m_field->setMaxLength(longestLine);
    // A long line shrinks a little, so that it can be read whole.
    const auto fitText = [this] {
        const Theme& theme = Theme::current();
        QFont font = theme.font(Face::Code);
        const int smallest = font.pixelSize() * 3 / 4;
        while (font.pixelSize() > smallest &&
               QFontMetrics(font).horizontalAdvance(m_field->text()) >
                   m_field->width() - 2 * theme.unit()) {
            font.setPixelSize(font.pixelSize() - 1);
        }
        m_field->setFont(font);
    };
    Theme::follow(m_field, [fitText](const Theme& /*theme*/) { fitText(); });
    keepUpToDate(m_field, QEvent::Resize, fitText);
    connect(m_field, &QLineEdit::textChanged, this, fitText);

    QAction* tryIt = newAction(this, phrase("Write", "Try this line"), {Qt::Key_F5});
    QAction* reveal = newAction(this, phrase("Write", "Show the answer"));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(newPrimaryButton(tryIt, this));
    buttons->addStretch();
    buttons->addWidget(quiet(newButton(reveal, Qt::ToolButtonTextOnly)));
    auto* entry = new QWidget;
    auto* lines = new QVBoxLayout(entry);
    setPadding(lines, {28, 2, 12, 4}, 6);
    lines->addWidget(m_lead);
    lines->addWidget(m_field);
    lines->addLayout(buttons);
    QScrollArea* scroll = newScrollArea(onSurface(newStack({m_code, entry, m_outcome}, m_outcome)));
    stackIn(this, {scroll}, scroll);

    connect(m_field, &QLineEdit::returnPressed, tryIt, &QAction::trigger);
    connect(tryIt, &QAction::triggered, this, &LinePane::tryTypedLine);
    connect(reveal, &QAction::triggered, this, [this] {
        m_field->selectAll();
        m_field->insert(m_model.expression); // As an edit, which can be undone.
        m_field->setFocus();
    });
    connect(m_field, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (!m_strip.progress().isDone(m_strip.index())) {
            m_strip.progress().setLine(m_strip.index(), m_before.dialect, typed);
        }
    });
}

WrittenFunction LinePane::writtenUpTo(const LessonStrip& strip, int step, Dialect dialect)
{
    const Lesson& lesson = strip.lesson();
    const LessonProgress progress = strip.progress();
    WrittenFunction function{pairAt(lesson.steps[step].scene, {0, 1}), dialect};
    for (const int index : lesson.stepsWrittenBefore(step) + QList{step}) {
        WrittenLine& line = function.lines.emplaceBack(modelOfStep(lesson.steps[index], dialect));
        if (const QString own = progress.line(index, dialect);
            progress.isDone(index) && !own.isEmpty()) {
            line.expression = own;
        }
    }
    return function;
}

void LinePane::begin(Dialect dialect)
{
    m_before = writtenUpTo(m_strip, m_strip.index(), dialect);
    m_before.lines.removeLast();
    m_model = modelOfStep(m_strip.step(), dialect);
    m_lead->setText(m_model.lead(dialect));
    m_field->setText(m_strip.progress().line(m_strip.index(), dialect));
    m_field->setAccessibleName(m_strip.step().task.text().toString());
    showLines(m_before, {});
    m_job.run([function = m_before] { return valuesOf(function, neverCancelled); },
              [this](const Result<QList<LineValue>>& values) {
                  showLines(m_before, values ? *values : QList<LineValue>());
              });
}

QWidget* LinePane::firstInput() const
{
    return m_field;
}

void LinePane::hideEvent(QHideEvent* /*event*/)
{
    m_job.cancel();
}

void LinePane::tryTypedLine()
{
    // People type the whole line as well.
    QString typed = m_field->text().remove(u';').simplified();
    typed.remove(
        QRegularExpression(u"^(return\\b|((let|var|const) )?%1 ?=(?!=)) ?"_s.arg(m_model.name)));
    if (typed.isEmpty()) {
        m_strip.setBack(phrase("Write", "Type your line in the field first."));
        return;
    }
    WrittenFunction own = m_before;
    WrittenFunction model = m_before;
    own.lines.append({m_model.name, typed});
    model.lines.append(m_model);
    using Values = Result<QList<LineValue>>;
    m_job.run(
        [own, model] {
            return std::pair(valuesOf(own, neverCancelled), valuesOf(model, neverCancelled));
        },
        [this, own](const std::pair<Values, Values>& values) {
            if (!values.first) {
                m_strip.setBack(values.first.problem());
            } else if (!values.second) {
                m_strip.setBack(phrase("Write", "The lesson's own line cannot be worked out. %1")
                                    .with(values.second.problem()));
            } else {
                judge(own, *values.first, values.second->last());
            }
        });
}

void LinePane::judge(const WrittenFunction& function, const QList<LineValue>& values,
                     const LineValue& model)
{
    showLines(function, values);
    if (values.last().isYesOrNo != model.isYesOrNo) {
        m_strip.setBack(
            model.isYesOrNo
                ? phrase("Write",
                         "This gives no yes or no. Compare two values with <, >, <= or >=.")
                : phrase("Write", "This gives a yes or no, and the step asks for a number."));
        return;
    }
    const auto fault = faultOfLine(m_model, values.last(), model, m_stage.scene(),
                                   installedCourse().rule.has_value());
    if (!fault) {
        m_strip.progress().setLine(m_strip.index(), function.dialect,
                                   function.lines.last().expression);
        m_strip.reach();
        return;
    }
    const bool isMoved = fault->scene != m_stage.scene();
    m_stage.document().edit(fault->scene);
    const Pair pair = pairAt(fault->scene, {0, 1});
    const Text wrong =
        isMoved
            ? phrase(
                  "Write",
                  "It has to work wherever the shapes are, so the lab has moved one. Now your line gives %1, and it should give %2.")
            : phrase(
                  "Write",
                  "Not yet. Look at the picture: there your line gives %1, and it should give %2.");
    m_strip.setBack(
        fault->isAboutTouching
            ? phrase("Write", "Almost: it goes wrong only when edges meet exactly, as here. %1")
                  .with(ruleSentence(pair.rule))
            : wrong.with(shownValue(values.last(), pair, function.dialect),
                         shownValue(model, pair, function.dialect)));
}

void LinePane::showLines(const WrittenFunction& function, const QList<LineValue>& values)
{
    m_values = values;
    // The copies of an earlier line would be taken for those of this one.
    QList<LineValue> drawn = values;
    if (values.size() == m_before.lines.size() && !values.isEmpty() && values.last().isYesOrNo) {
        drawn.clear();
    }
    m_stage.setOverlay([lines = function.lines, drawn](const Scene& scene) {
        return marksOfLines(lines, drawn, scene);
    });
}

} // namespace hitbox
