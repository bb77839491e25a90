#include "widgets/learn/loop_editor.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/look/theme.h"
#include "widgets/stage/stage.h"
#include "widgets/workbench/frame_clock.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int linesPerSecond = 6;

} // namespace

LoopEditor::LoopEditor(Stage& stage, QWidget* parent)
    : QWidget(parent), m_stage(stage), m_clock(new FrameClock(this)), m_lines(new QListWidget),
      m_status(new QLabel), m_up(newAction(this, phrase("Loop", "Move up"),
                                           {Qt::CTRL | Qt::SHIFT | Qt::Key_Up}, Symbol::Up)),
      m_down(newAction(this, phrase("Loop", "Move down"), {Qt::CTRL | Qt::SHIFT | Qt::Key_Down},
                       Symbol::Down)),
      m_run(newAction(this, phrase("Loop", "Run"), {Qt::Key_F5})),
      m_step(newAction(this, phrase("Loop", "One line"), {Qt::Key_F9})),
      m_rewind(newAction(this, phrase("Loop", "Back to the start"), {}, Symbol::ToStart))
{
    m_clock->setFramesPerSecond(linesPerSecond);
    m_lines->setDefaultDropAction(Qt::MoveAction);
    m_lines->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_lines->setAlternatingRowColors(true);

    QToolButton* run = newPrimaryButton(m_run, this);
    auto* order = new QVBoxLayout;
    for (QAction* action : {m_up, m_down}) {
        QToolButton* button = newOfferedButton(action, this);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        order->addWidget(button);
    }
    order->addStretch();
    auto* lines = new QHBoxLayout;
    lines->addWidget(m_lines, 1);
    lines->addLayout(order);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(run);
    buttons->addWidget(newButton(m_step, Qt::ToolButtonTextOnly));
    buttons->addWidget(newButton(m_rewind));
    buttons->addStretch();
    auto* layout = new QVBoxLayout(this);
    setPadding(layout, {12, 6, 8, 6}, 4);
    layout->addWidget(m_status);
    layout->addLayout(lines);
    layout->addLayout(buttons);
    m_lines->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    connect(m_up, &QAction::triggered, this, [this] { moveLine(-1); });
    connect(m_down, &QAction::triggered, this, [this] { moveLine(1); });
    connect(m_run, &QAction::triggered, this, &LoopEditor::runOrPause);
    connect(m_step, &QAction::triggered, this, [this] {
        m_clock->setRunning(false);
        stepLines(1);
    });
    connect(m_rewind, &QAction::triggered, this, &LoopEditor::rewind);
    connect(m_clock, &FrameClock::framesDue, this, &LoopEditor::stepLines);
    connect(m_lines->model(), &QAbstractItemModel::rowsMoved, this, &LoopEditor::rewind);
    for (const auto type : {QEvent::LanguageChange, QEvent::FontChange}) {
        keepUpToDate(this, type, [this] { refresh(); });
    }
}

void LoopEditor::setOrder(const QList<Instruction>& order, bool movable)
{
    m_lines->clear();
    for (const Instruction instruction : order) {
        (new QListWidgetItem(m_lines))->setData(Qt::UserRole, static_cast<int>(instruction));
    }
    m_lines->setDragDropMode(movable ? QListWidget::InternalMove : QListWidget::NoDragDrop);
    m_lines->setCurrentRow(movable ? 0 : -1);
    m_up->setEnabled(movable);
    m_down->setEnabled(movable);
    rewind();
}

QWidget* LoopEditor::firstInput() const
{
    return m_lines;
}

void LoopEditor::hideEvent(QHideEvent* /*event*/)
{
    m_clock->setRunning(false);
    refresh();
}

QList<Instruction> LoopEditor::order() const
{
    QList<Instruction> instructions;
    for (int row = 0; row < m_lines->count(); ++row) {
        instructions.append(
            static_cast<Instruction>(m_lines->item(row)->data(Qt::UserRole).toInt()));
    }
    return instructions;
}

void LoopEditor::moveLine(int by)
{
    const int from = m_lines->currentRow();
    if (from >= 0 && from + by >= 0 && from + by < m_lines->count()) {
        m_lines->insertItem(from + by, m_lines->takeItem(from));
        m_lines->setCurrentRow(from + by);
        rewind();
    }
}

void LoopEditor::runOrPause()
{
    const bool run = !m_clock->isRunning();
    if (m_loop && m_loop->ending()) {
        rewind();
    }
    m_clock->setRunning(run);
    refresh();
}

void LoopEditor::stepLines(int count)
{
    if (m_loop && m_loop->ending()) {
        rewind();
    }
    m_stage.document().commitDrag();
    OrderedLoop& loop = m_loop ? *m_loop : m_loop.emplace(m_stage.document().scene(), order());
    for (int line = 0; line < count; ++line) {
        loop.stepLine();
    }
    // While the order is the puzzle, ghosts would look like a screen that was not wiped.
    m_stage.showScreen(Stage::Screen{loop.screen(), loop.isBlank(),
                                     m_up->isEnabled() ? QList<AnyFigure>() : loop.ghosts(),
                                     loop.tested()});
    m_lines->setCurrentRow(loop.line());
    const std::optional<OrderedLoop::Ending> ending = loop.ending();
    m_clock->setRunning(m_clock->isRunning() && !ending);
    refresh();
    if (ending) {
        emit ended(*ending);
    }
}

void LoopEditor::rewind()
{
    m_clock->setRunning(false);
    m_loop.reset();
    m_stage.showScreen(std::nullopt);
    refresh();
    emit rewound();
}

void LoopEditor::refresh()
{
    const Theme& theme = Theme::current();
    const int rowHeight = qRound(theme.px(22));
    const QList<Instruction> instructions = order();
    for (int row = 0; row < m_lines->count(); ++row) {
        const bool current = m_loop && m_loop->line() == row;
        QListWidgetItem* item = m_lines->item(row);
        item->setText((current ? u"→ "_s : u"  "_s) + pseudocodeOf(instructions[row]).toString());
        item->setFont(theme.font(Face::Code));
        item->setSizeHint({0, rowHeight});
    }
    m_lines->setFixedHeight(m_lines->count() * rowHeight + 2 * m_lines->frameWidth());
    const Text heading = phrase("Play", "in every frame:");
    m_lines->setAccessibleName(heading.toString());
    m_status->setText((m_loop && m_loop->tested()
                           ? phrase("Loop", "Frame %1, and hit is %2")
                                 .with(m_loop->frame(), m_loop->hit() ? phrase("Code", "true")
                                                                      : phrase("Code", "false"))
                           : heading)
                          .toString());
    m_run->setText(
        (m_clock->isRunning() ? phrase("Play", "&Pause") : phrase("Loop", "Run")).toString());
    m_rewind->setEnabled(m_loop.has_value());
}

} // namespace hitbox
