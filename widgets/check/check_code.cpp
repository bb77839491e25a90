#include "widgets/check/check_code.h"

#include "core/checking/exercises.h"
#include "widgets/canvas/canvas.h"
#include "widgets/check/class_table.h"
#include "widgets/check/code_editor.h"
#include "widgets/check/code_pane.h"
#include "widgets/check/reading_dialog.h"
#include "widgets/check/result_cards.h"
#include "widgets/check/trial.h"
#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/notice.h"
#include "widgets/panel/card_board.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QVBoxLayout* newColumn(QWidget* owner)
{
    auto* layout = new QVBoxLayout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    return layout;
}

} // namespace

CheckCode::CheckCode(Preferences& preferences, QWidget* parent)
    : Activity(parent), m_tabs(new QTabBar), m_trial(new Trial(*new Document({}, m_tabs))),
      m_canvas(new Canvas(*m_trial, preferences)), m_notice(new Notice(this)),
      m_actions(this, *m_trial, *m_canvas, preferences), m_pane(new CodePane(preferences)),
      m_table(new ClassTable), m_viewer(new CodeEditor), m_reading(new QLabel),
      m_correct(newAction(this, phrase("Check", "Co&rrect the reading…"))),
      m_hint(newAction(this, phrase("Check", "&Hint"), {Qt::Key_F6})),
      m_solution(newAction(this, phrase("Check", "&Solution…"))),
      m_explore(newAction(this, phrase("Check", "Open in &Explore")))
{
    m_actions.leaveOutExploresOwn(*this);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(newCodeSide(), 1);
    layout->addWidget(newDivider(Qt::Vertical));
    layout->addWidget(newResultSide(), 1);

    m_trial->setParent(this); // Last, so that it outlives the widgets that show it.

    connect(m_pane->checkAction(), &QAction::triggered, this, [this] {
        m_tabs->setCurrentIndex(0);
        check(m_pane->source(), m_pane->editor());
    });
    connect(m_pane, &CodePane::replaced, m_trial, &Trial::clear);
    connect(m_tabs, &QTabBar::currentChanged, m_trial, &Trial::clear);
    connect(m_pane, &CodePane::refused, m_notice, &Notice::showProblem);
    connect(m_table, &ClassTable::refused, m_notice, &Notice::showProblem);
    connect(m_table, &ClassTable::chosen, this, &CheckCode::showLearnersFile);
    connect(m_table->openAction(), &QAction::triggered, m_tabs,
            [this] { m_tabs->setCurrentIndex(1); });
    connect(m_trial, &Trial::reported, this, [this] {
        m_hints = 0;
        showReport();
        if (const auto& report = m_trial->report(); report && !m_trial->isChecking()) {
            announce(*this,
                     symbols("%1. %2", headlineOf(report->finding), report->message).toString());
        }
    });
    connect(m_hint, &QAction::triggered, this, [this] {
        m_hints = m_hints % static_cast<int>(hintsFor(*m_trial).size()) + 1;
        m_result->refresh();
    });
    connect(m_correct, &QAction::triggered, this, [this] {
        if (const auto reading = askReading(this, {m_checked.text, m_checked.dialect},
                                            m_trial->report().value_or(Report()).reading)) {
            check(m_checked, *m_checkedIn, reading);
        }
    });
    connect(m_solution, &QAction::triggered, this, &CheckCode::showSolution);
    connect(m_explore, &QAction::triggered, this, [this] { emit exploreAsked(m_trial->scene()); });
    whenTranslated(this, [this] { showReport(); });
}

const Lab& CheckCode::lab() const
{
    return *m_trial;
}

QWidget* CheckCode::firstInput() const
{
    return m_tabs->currentIndex() == 0 ? static_cast<QWidget*>(&m_pane->editor()) : m_tabs;
}

void CheckCode::fillEditMenu(QMenu& menu) const
{
    menu.addActions({m_actions.undo, m_actions.redo, m_actions.reset});
}

void CheckCode::fillOwnMenu(QMenu& menu) const
{
    menu.setTitle(phrase("Menu", "&Code").toString());
    menu.addActions({m_pane->checkAction(), m_pane->openAction(), m_correct});
    menu.addSeparator();
    menu.addActions({m_hint, m_solution, m_explore});
    menu.addSeparator();
    menu.addActions({m_table->openAction(), m_table->csvAction()});
}

void CheckCode::fillViewMenu(QMenu& menu) const
{
    m_actions.addViewActionsTo(menu);
}

QWidget* CheckCode::newCodeSide()
{
    setUpTabs(*m_tabs);
    for (const Text& title : {phrase("Check", "My code"), phrase("Check", "A whole class")}) {
        whenTranslated(m_tabs, [this, title, index = m_tabs->addTab({})] {
            m_tabs->setTabText(index, title.toString());
        });
    }
    m_viewer->setReadOnly(true);
    auto* wholeClass = new QWidget;
    QVBoxLayout* classLayout = newColumn(wholeClass);
    classLayout->addWidget(m_table, 3);
    classLayout->addWidget(newDivider(Qt::Horizontal));
    classLayout->addWidget(m_viewer, 2);
    auto* pages = new QStackedWidget;
    pages->addWidget(m_pane);
    pages->addWidget(wholeClass);
    connect(m_tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);

    auto* side = new QWidget;
    m_reading->setObjectName(u"reading"_s);
    m_reading->setTextFormat(Qt::PlainText);
    m_reading->setWordWrap(true);
    auto* top = new QHBoxLayout;
    top->setContentsMargins(4, 0, 8, 2);
    top->addWidget(m_tabs, 1);
    top->addWidget(newButton(m_pane->openAction(), Qt::ToolButtonTextOnly));
    auto* reading = new QVBoxLayout;
    reading->setContentsMargins(12, 6, 8, 6);
    reading->setSpacing(4);
    reading->addWidget(m_reading);
    reading->addWidget(newOfferedButton(m_correct, side), 0, Qt::AlignLeft);
    QVBoxLayout* layout = newColumn(side);
    layout->addLayout(top);
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addWidget(pages, 1);
    layout->addWidget(newDivider(Qt::Horizontal));
    layout->addLayout(reading);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return side;
}

QWidget* CheckCode::newResultSide()
{
    auto* side = new QWidget;
    side->setAutoFillBackground(true);
    side->setBackgroundRole(QPalette::Base);
    side->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_result = new CardBoard(*m_trial, [this](const Theme& theme, int width) {
        return resultCards(*m_trial, m_hints, theme, width);
    });
    m_result->setObjectName(u"result"_s);
    auto* answer = new CardBoard(*m_trial, [this](const Theme& theme, int width) {
        return answerCards(*m_trial, theme, width);
    });
    answer->setObjectName(u"rows"_s);
    auto* offers = new QHBoxLayout;
    offers->setContentsMargins(12, 4, 8, 6);
    offers->setSpacing(4);
    for (QAction* action : {m_hint, m_solution, m_explore}) {
        offers->addWidget(newOfferedButton(action, side));
    }
    offers->addStretch();
    QSizePolicy policy = m_canvas->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_canvas->setSizePolicy(policy);

    QVBoxLayout* layout = newColumn(side);
    layout->addWidget(m_result);
    layout->addWidget(m_canvas, 1);
    layout->addWidget(answer);
    layout->addLayout(offers); // Last, where a longer hint does not push them from under the mouse.
    return side;
}

void CheckCode::check(const SourceFile& source, CodeEditor& editor,
                      const std::optional<Reading>& reading)
{
    if (const Text problem = whyNotCheckable(source.text, source.dialect); !problem.isEmpty()) {
        m_notice->showProblem(problem);
        return;
    }
    m_notice->hide();
    m_checked = source;
    m_checkedIn = &editor;
    m_trial->check(source.text, source.dialect, reading);
}

void CheckCode::showLearnersFile(const QString& path)
{
    const auto file = readSourceFile(path);
    if (!file) {
        m_notice->showProblem(file.problem());
        return;
    }
    m_viewer->setDialect(file->dialect);
    m_viewer->setPlainText(file->text);
    check(*file, *m_viewer);
}

void CheckCode::showReport()
{
    const Report report = m_trial->report().value_or(Report{Finding::Unreadable});
    const bool done = !m_trial->isChecking();
    if (done && m_checkedIn && m_checkedIn->toPlainText() == m_checked.text) {
        m_checkedIn->markLine(report.line);
    }
    const bool read = report.reading && report.reading->isComplete();
    m_reading->setText(read ? oneLine(describe(*report.reading).toString(), 330) : QString());
    m_reading->setVisible(read);
    m_correct->setEnabled(done && report.finding != Finding::Unreadable &&
                          !m_checked.text.trimmed().isEmpty());
    m_hint->setEnabled(done && !hintsFor(*m_trial).isEmpty());
    m_solution->setEnabled(m_hint->isEnabled());
    m_explore->setEnabled(done && m_trial->hasScene());
    m_canvas->setVisible(m_trial->hasScene());
    m_result->refresh();
}

void CheckCode::showSolution()
{
    QDialog dialog(this);
    dialog.setWindowTitle(m_solution->iconText().remove(u'…'));
    auto* code = new CodeEditor;
    code->setReadOnly(true);
    code->setDialect(m_checked.dialect);
    code->setPlainText(
        completeSource(solutionFor(m_trial->pairKind(), startingScene(m_trial->pairKind()).rule),
                       m_checked.dialect));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(code);
    layout->addWidget(buttons);
    dialog.resize(800, 340);
    dialog.exec();
}

} // namespace hitbox
