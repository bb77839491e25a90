#include "widgets/learn/lesson_end.h"

#include "core/files/text_file.h"
#include "widgets/editor/code_editor.h"
#include "widgets/learn/lesson_map.h"
#include "widgets/learn/lesson_strip.h"
#include "widgets/learn/line_pane.h"
#include "widgets/learn/program_bench.h"
#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/panel/card_board.h"
#include "widgets/panel/card_column.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Text headlineAtTheEnd(const LessonStrip& strip)
{
    const LessonProgress progress = strip.progress();
    return progress.isFinished() ? phrase("Lesson", "Lesson done!")
                                 : phrase("Lesson", "Steps done: %1 of %2")
                                       .with(progress.doneCount(), strip.lesson().stepCount());
}

QList<Card> closingCards(const LessonStrip& strip, const Theme& theme, int width)
{
    const Colours& colours = theme.colours();
    const bool isFinished = strip.progress().isFinished();
    CardColumn column(theme, width);
    const double radius = theme.px(36);
    Card head{.frame = {0, 0, column.width(), qRound(3.6 * radius)}};
    const QPointF centre(radius, head.frame.height() / 2.0);
    const QRectF picture(column.width() * 0.58, 0, column.width() * 0.42, head.frame.height());
    if (isFinished) {
        head.drawing.add(item::Disc{centre, radius, colours.right});
        addTickOrCross(head.drawing, true, centre, radius, colours.surface);
    }
    head.drawing.addWords({isFinished ? 2.5 * radius : 0, centre.y()},
                          theme.typeset(headlineAtTheEnd(strip).toString(), Face::Headline,
                                        qFloor(picture.left() - 2.5 * radius)),
                          colours.ink, Qt::AlignVCenter);
    head.drawing.add(coverOf(strip.lesson()).drawnIn(picture, theme));
    column.add(head);
    if (!isFinished) {
        column.add(phrase("Lesson", "Go back for the rest whenever you like."), Face::Body,
                   colours.muted);
    }
    if (!strip.lesson().learned.isEmpty()) {
        column.add(phrase("Lesson", "What you have learned"), Face::Strong, colours.muted);
    }
    for (const Wording& learned : strip.lesson().learned) {
        column.add(symbols("• %1", learned.text()), Face::Task, colours.ink);
    }
    return column.cards;
}

/// Of the last step that had code, if the learner got that far.
QString codeOfLesson(const LessonStrip& strip, Course::Library library)
{
    for (int step = strip.lesson().stepCount() - 1; step >= 0; --step) {
        const Goal& goal = strip.lesson().steps[step].goal;
        if (goal.runsProgram()) {
            return ProgramBench::programAt(strip, step, library);
        }
        if (goal.task == Goal::Task::WriteLine) {
            return strip.progress().isDone(step)
                       ? LinePane::writtenUpTo(strip, step, dialectOf(library)).source()
                       : QString();
        }
    }
    return {};
}

} // namespace

LessonEnd::LessonEnd(Lab& lab, const LessonStrip& strip, QWidget* parent)
    : QWidget(parent), m_strip(strip),
      m_summary(
          new CardBoard(lab, [&strip](const Theme& theme,
                                      int width) { return closingCards(strip, theme, width); })),
      m_code(new CodeEditor), m_onward(new QAction(this)),
      m_save(newAction(this, phrase("Export", "Save as a file…")))
{
    m_summary->setObjectName(u"summary"_s);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(onSurface(content));
    setPadding(column, {24, 8, 24, 16}, 16);
    auto* buttons = new QHBoxLayout;
    setPadding(buttons, {12, 0, 0, 0});
    buttons->addWidget(m_onwardButton = newPrimaryButton(m_onward, content));
    buttons->addStretch();
    column->addStretch(1);
    column->addWidget(m_summary);
    column->addLayout(buttons);
    column->addStretch(2);
    QScrollArea* scroll = newScrollArea(content);
    Theme::follow(scroll,
                  [scroll](const Theme& theme) { scroll->setMaximumWidth(qRound(theme.px(700))); });

    auto* layout = new QHBoxLayout(onSurface(this));
    setPadding(layout, {}, 0);
    layout->addWidget(scroll, 1);
    layout->addWidget(m_codeSide = newCodeSide(), 1);
    connect(m_onward, &QAction::triggered, strip.nextAction(), &QAction::trigger);
}

QWidget* LessonEnd::newCodeSide()
{
    QAction* copy = newAction(this, phrase("Export", "Copy"));
    auto* side = new QWidget;
    auto* row = new QHBoxLayout;
    row->addWidget(newHeading(phrase("Lesson", "Your code, to take with you")), 1);
    row->addWidget(newButton(copy, Qt::ToolButtonTextOnly));
    row->addWidget(newButton(m_save, Qt::ToolButtonTextOnly));
    auto* column = new QVBoxLayout(side);
    side->setAutoFillBackground(true);
    side->setBackgroundRole(QPalette::Window);
    column->addLayout(row);
    column->addWidget(m_code, 1);
    m_code->setReadOnly(true);
    m_code->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    connect(copy, &QAction::triggered, this, [this] {
        QGuiApplication::clipboard()->setText(m_code->code());
        emit succeeded(phrase("Export", "Copied"));
    });
    connect(m_save, &QAction::triggered, this, &LessonEnd::save);
    return side;
}

void LessonEnd::sumUp(const Text& next, Course::Library library)
{
    m_dialect = dialectOf(library);
    m_onward->setText(withoutMnemonics(next.toString()));
    m_code->setDialect(m_dialect);
    m_code->setPlainText(codeOfLesson(m_strip, library));
    m_code->setAccessibleName(phrase("Reading", "Your code").toString());
    m_codeSide->setHidden(m_code->document()->isEmpty());
    m_summary->refresh();
    announce(*this, headlineAtTheEnd(m_strip).toString());
}

QAction* LessonEnd::saveAction() const
{
    return m_codeSide->isHidden() ? nullptr : m_save;
}

void LessonEnd::save()
{
    const QString suffix = m_dialect == Dialect::Python ? u"py"_s : u"js"_s;
    const QString path =
        askWhereToSave(this, phrase("Check", "Save the code"),
                       inDocuments(phrase("Variable", "game").toString() + u'.' + suffix),
                       nameOf(m_dialect), suffix);
    if (path.isEmpty()) {
        return;
    }
    if (const auto written = writeAtomically(path, m_code->code().toUtf8()); written) {
        emit succeeded(phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    } else {
        emit refused(written.problem());
    }
}

} // namespace hitbox
