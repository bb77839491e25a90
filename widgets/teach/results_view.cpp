#include "widgets/teach/results_view.h"

#include "core/checking/mistakes.h"
#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "widgets/explore/dialogs.h"
#include "widgets/look/controls.h"
#include "widgets/panel/card.h"
#include "widgets/teach/results_model.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QPlainTextEdit>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr int mistakesShown = 5;

/// The same tick and cross as in the panel.
class MarkDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (const QVariant right = index.data(Qt::UserRole); right.isValid()) {
            const Theme& theme = Theme::of(*option.widget);
            const QColor colour = right.toBool() ? theme.colours().yes : theme.colours().hit;
            Drawing drawing;
            drawing.add(item::Box{option.rect.adjusted(3, 3, -3, -3),
                                  right.toBool() ? theme.colours().surface : theme.tint(colour)});
            addTickOrCross(drawing, right.toBool(), QRectF(option.rect).center(),
                           1.5 * theme.unit(), colour);
            drawing.paint(*painter);
        }
    }
};

QString notesOn(const ClassResults& results, const QList<Text>& problems)
{
    QStringList lines;
    for (const auto& [mistake, learners] : results.commonMistakes().mid(0, mistakesShown)) {
        lines.append(phrase("Results", "%1 of %2 learners: %3")
                         .with(learners, results.learners.size(), mistakeWithId(mistake)->name)
                         .toString());
    }
    if (!lines.isEmpty()) {
        lines.prepend(phrase("Results", "The most common likely mistakes:").toString());
        lines.append(QString());
    }
    if (!problems.isEmpty()) {
        lines.append(phrase("Results", "Files to look at:").toString());
    }
    for (const Text& problem : problems) {
        lines.append(problem.toString());
    }
    return lines.join(u'\n').trimmed();
}

} // namespace

ResultsView::ResultsView(QWidget* parent)
    : QWidget(parent), m_open(newAction(this, phrase("Results", "Open a folder of &results…"))),
      m_csv(newAction(this, phrase("Check", "Save as CS&V…"))), m_codes(new QComboBox),
      m_help(new QLabel), m_model(new ResultsModel(this)), m_table(new QTableView),
      m_notes(new QPlainTextEdit)
{
    m_codes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_help->setWordWrap(true);
    m_table->setModel(m_model);
    m_table->setItemDelegate(new MarkDelegate(this));
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setTabKeyNavigation(false);
    m_table->setCornerButtonEnabled(false);
    m_table->horizontalHeader()->setMinimumSectionSize(52);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_notes->setObjectName(u"notes"_s);
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);

    QToolButton* open = newButton(m_open, Qt::ToolButtonTextOnly);
    auto* bar = new QHBoxLayout;
    bar->addWidget(open);
    bar->addStretch();
    bar->addWidget(newOfferedButton(m_csv, this));
    auto* heading = new QHBoxLayout;
    heading->addWidget(newHeading(phrase("Results", "Results")), 1);
    heading->addWidget(m_codes);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 10);
    layout->addLayout(heading);
    layout->addLayout(bar);
    layout->addWidget(m_help);
    layout->addWidget(m_table, 5);
    layout->addWidget(m_notes, 2);
    layout->addStretch();
    m_firstInput = open;

    connect(m_open, &QAction::triggered, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(
            this, m_open->iconText().remove(u'…'), m_path.isEmpty() ? inDocuments({}) : m_path);
        if (!folder.isEmpty()) {
            this->open(folder);
        }
    });
    connect(m_csv, &QAction::triggered, this, &ResultsView::exportCsv);
    connect(m_codes, &QComboBox::activated, this, &ResultsView::showSet);
    connect(m_table, &QTableView::activated, this, &ResultsView::choose);
    whenTranslated(this, [this] { showSet(); });
}

void ResultsView::open(const QString& folder)
{
    const ResultFolder read = readResultFolder(folder);
    if (read.sets.isEmpty() && read.problems.isEmpty()) {
        emit refused(
            aboutFile(folder, phrase("Results", "There are no result files (.%1) in this folder.")
                                  .with(QString(resultSuffix))));
        return;
    }
    m_path = folder;
    m_folder = read;
    m_codes->clear();
    for (const ClassResults& results : read.sets) {
        m_codes->addItem(u"%1 (%2)"_s.arg(classCode(results.set)).arg(results.learners.size()));
    }
    showSet();
    m_firstInput = m_table;
    emit opened();
}

void ResultsView::showSet()
{
    const bool any = !m_folder.sets.isEmpty();
    m_model->setResults(m_folder.sets.value(m_codes->currentIndex()));
    m_codes->setAccessibleName(phrase("Practice", "Class code").toString());
    m_codes->setVisible(any);
    m_table->setAccessibleName(phrase("Results", "Results").toString());
    m_table->setVisible(any);
    m_csv->setEnabled(any);
    m_notes->setAccessibleName(phrase("Results", "The most common likely mistakes:").toString());
    m_notes->setPlainText(notesOn(m_model->results(), m_folder.problems));
    m_notes->setVisible(!m_notes->document()->isEmpty());
    Text help = phrase("Results", "Double-click a mark to see that answer on the canvas.");
    if (!m_folder.problems.isEmpty()) {
        help = phrase("Results", "%1 Files to look at: %2, listed at the bottom.")
                   .with(help, m_folder.problems.size());
    }
    m_help->setText(
        (any ? help
             : phrase(
                   "Results",
                   "Each learner saves a result file after the questions of a class code. Collect those files in one folder, and open it here."))
            .toString());
}

void ResultsView::choose(const QModelIndex& index)
{
    const ClassResults& results = m_model->results();
    const int question = ResultsModel::questionAt(index);
    if (question < 0) {
        return;
    }
    const Submission handed = results.learners.value(ResultsModel::learnerAt(index)).submission;
    const QString answer = handed.answers.value(question);
    // Without the name, since this is what a teacher projects.
    const Text who = answer.isEmpty() ? phrase("Results", "The right answer")
                                      : phrase("Results", "What one learner saw");
    emit answerChosen(
        results.questions[question], answer,
        phrase("Practice", "%1 · question %2 of %3").with(who, question + 1, results.set.count));
}

void ResultsView::exportCsv()
{
    const ClassResults& results = m_model->results();
    const QString path = askWhereToSave(this, verbatim(m_csv->iconText().remove(u'…')),
                                        QDir(m_path).filePath(classCode(results.set) + u".csv"_s),
                                        symbols("CSV"), u"csv"_s);
    if (path.isEmpty()) {
        return;
    }
    if (const Text problem = writeAtomically(path, results.csv()); !problem.isEmpty()) {
        emit refused(problem);
    } else {
        emit saved(phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    }
}

} // namespace hitbox
