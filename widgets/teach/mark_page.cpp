#include "widgets/teach/mark_page.h"

#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/teach/class_document.h"
#include "widgets/teach/class_files.h"
#include "widgets/teach/learner_pane.h"
#include "widgets/teach/mark_model.h"
#include "widgets/teach/mark_table.h"
#include "widgets/workbench/empty_table.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The faults follow these.
enum MarkFilter : std::uint8_t { Everyone, NeedsAnEye };

} // namespace

MarkPage::MarkPage(ClassDocument& document, const ClassFiles& files, QWidget* parent)
    : QWidget(parent), m_document(document), m_files(files), m_model(new MarkModel(document, this)),
      m_table(new MarkTable), m_learner(new LearnerPane(document)), m_filter(new QComboBox),
      m_status(newLabelIn(Face::Small)), m_problems(new QPlainTextEdit),
      m_empty(newEmptyTable(
          phrase("Marking", "Mark a whole class"),
          {phrase(
               "Check",
               "Download what the class handed in, from Google Classroom, Teams, Moodle or Canvas."),
           phrase("Marking", "Drop that folder or zip here: games and result files alike."),
           phrase("Marking",
                  "Look at the evidence, give your marks, and hand back a sheet to each learner.")},
          files.actions().addFolder, files.actions().open))
{
    m_table->setModel(m_model);
    m_problems->setObjectName(u"notes"_s);
    m_problems->setReadOnly(true);
    m_problems->setTabChangesFocus(true);
    Theme::follow(m_problems, [this](const Theme& theme) {
        m_problems->setFont(theme.font(Face::Small));
        m_problems->setFixedHeight(qRound(theme.px(72)));
    });
    m_filled = newSplit(newTableSide(), m_learner, 40);
    m_filled->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    stackIn(onSurface(this), {m_empty, m_filled, m_problems}, nullptr);

    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid()) {
                    m_column = index.column();
                    m_learner->showLearner(m_document.book().learners.value(index.row()).name,
                                           m_model->criterionAt(m_column));
                }
                m_table->viewport()->update();
            });
    connect(m_table, &MarkTable::cellPressed, this, [this](const QModelIndex& index) {
        if (m_model->isFunction(index.column())) {
            m_learner->openFunction();
        } else if (index.isValid()) {
            m_model->overrule(index);
        }
    });
    connect(m_table, &MarkTable::digitTyped, m_learner, &LearnerPane::startMark);
    connect(m_table, &MarkTable::enterPressed, m_learner->nextAction(), &QAction::trigger);
    connect(m_learner, &LearnerPane::nextAsked, this, &MarkPage::goOn);
    connect(m_learner, &LearnerPane::renamed, this, [this](const QString& name) {
        choose(static_cast<int>(m_document.book().indexOf(name)));
    });
    connect(m_filter, &QComboBox::activated, this, [this] {
        m_learner->showLearner({}, {});
        applyFilter();
    });
    connect(&document, &ClassDocument::changed, this, &MarkPage::refresh);
    connect(&document, &ClassDocument::checked, this, &MarkPage::refresh);
    connect(&files, &ClassFiles::stateChanged, this, &MarkPage::refresh);
    whenTranslated(this, [this] {
        m_table->setAccessibleName(phrase("Marking", "The class").toString());
        m_filter->setAccessibleName(phrase("Marking", "Who to show").toString());
        m_problems->setAccessibleName(phrase("Results", "Files to look at:").toString());
        m_model->refresh();
        refresh();
    });
}

QWidget* MarkPage::newTableSide()
{
    m_filter->setObjectName(u"filter"_s);
    m_filter->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_status->setObjectName(u"status"_s);
    m_status->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->addActions(m_learner->rowActions());
    QLabel* keys = newLabelIn(Face::Small);
    whenTranslated(keys, [keys] {
        keys->setText(
            phrase(
                "Marking",
                "Space or a double click overrules a cell. Type a mark, or press Enter to take the one in brackets. A ? costs no marks, and a dot shows your own ruling.")
                .toString());
    });
    auto* side = new QWidget;
    auto* top = new QHBoxLayout;
    top->addWidget(m_filter, 1);
    top->addWidget(m_status, 1);
    auto* column = new QVBoxLayout(onSurface(side));
    setPadding(column, {12, 8, 8, 6}, 4);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    column->addWidget(keys);
    return side;
}

QWidget* MarkPage::firstInput() const
{
    return m_filled->isHidden() ? static_cast<QWidget*>(m_empty->findChild<QToolButton*>())
                                : m_table;
}

void MarkPage::refresh()
{
    const QList<Learner>& learners = m_document.book().learners;
    const bool isEmpty = learners.isEmpty() && !m_files.isReading();
    m_empty->setVisible(isEmpty);
    m_filled->setHidden(isEmpty);

    Text status = phrase("Marking", "Marked: %1 of %2")
                      .with(m_document.book().markedCount(), learners.size());
    if (m_files.isReading()) {
        status = phrase("Marking", "Reading the hand-ins…");
    } else if (m_document.waiting() > 0) {
        status = phrase("Marking", "Checking… %1 to go").with(m_document.waiting());
    }
    m_status->setText(status.toString());
    QStringList problems{phrase("Results", "Files to look at:").toString()};
    for (const Text& problem : m_files.problems()) {
        problems.append(problem.toString());
    }
    if (m_problems->toPlainText() != problems.join(u'\n')) {
        m_problems->setPlainText(problems.join(u'\n'));
    }
    m_problems->setVisible(problems.size() > 1);
    listFilters();
    applyFilter();
}

void MarkPage::listFilters()
{
    const MarkBook& book = m_document.book();
    const auto needing = std::ranges::count_if(book.learners, [&](const Learner& each) {
        return MarkedLearner(book, each, m_document.works()).needsTheTeachersEye();
    });
    QList<std::pair<Text, QString>> filters{
        {phrase("Marking", "Everyone (%1)").with(book.learners.size()), {}},
        {phrase("Marking", "Needs your eye (%1)").with(needing), {}}};
    for (const SharedFault& shared : sharedFaults(book, m_document.works())) {
        filters.append({symbols("%1 (%2)", shared.fault, shared.learners.size()), shared.fault});
    }
    const int chosen = m_filter->currentIndex();
    const QString fault = m_filter->currentData().toString();
    while (m_filter->count() > filters.size()) {
        m_filter->removeItem(m_filter->count() - 1);
    }
    for (int index = 0; index < filters.size(); ++index) {
        if (index == m_filter->count()) {
            m_filter->addItem({});
        }
        m_filter->setItemText(index, filters[index].first.toString());
        m_filter->setItemData(index, filters[index].second);
    }
    m_filter->setCurrentIndex(std::max(0, fault.isEmpty() ? chosen : m_filter->findData(fault)));
}

/// The learner who is being marked stays in view, also once they no longer fit.
void MarkPage::applyFilter()
{
    const int current = static_cast<int>(m_document.book().indexOf(m_learner->name()));
    const QString fault = m_filter->currentData().toString();
    int first = -1;
    for (int row = m_model->rowCount() - 1; row >= 0; --row) {
        const MarkedLearner marked = m_document.marked(row);
        const bool fits = m_filter->currentIndex() == Everyone ||
                          (m_filter->currentIndex() == NeedsAnEye ? marked.needsTheTeachersEye()
                                                                  : marked.hasFault(fault));
        m_table->setRowHidden(row, !fits && row != current);
        first = fits ? row : first;
    }
    choose(current >= 0 ? current : first);
}

void MarkPage::choose(int row)
{
    const QModelIndex index = m_model->index(row, std::min(m_column, m_model->columnCount() - 1));
    if (index != m_table->currentIndex()) {
        m_table->setCurrentIndex(index);
    }
    const QString name = m_document.book().learners.value(row).name;
    if (name != m_learner->name()) {
        m_learner->showLearner(name, m_model->criterionAt(m_column));
    }
}

void MarkPage::goOn()
{
    for (int row = m_table->currentIndex().row() + 1; row < m_model->rowCount(); ++row) {
        if (!m_table->isRowHidden(row)) {
            choose(row);
            break;
        }
    }
    applyFilter();
    passFocusTo(m_table);
}

} // namespace hitbox
