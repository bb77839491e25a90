#include "widgets/check/class_table.h"

#include "core/checking/report_output.h"
#include "core/files/text_file.h"
#include "widgets/look/controls.h"
#include "widgets/look/layouts.h"
#include "widgets/workbench/dialogs.h"
#include "widgets/workbench/empty_table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QProgressBar>
#include <QTextDocument>
#include <QToolButton>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace hitbox {

ClassTable::ClassTable(QWidget* parent)
    : QWidget(parent), m_open(newAction(this, phrase("Check", "Check a &folder…"))),
      m_openZip(newAction(this, phrase("Check", "Check a &zip…"))),
      m_cancel(newAction(this, phrase("Dialog", "Cancel"))),
      m_csv(newAction(this, phrase("Check", "Save as CS&V…"))), m_progress(new QProgressBar),
      m_tree(new QTreeWidget), m_assignments(new QComboBox), m_programs(new QComboBox),
      m_remarks(new QLabel),
      m_empty(newEmptyTable(
          phrase("Check", "Check everyone's code at once"),
          {phrase(
               "Check",
               "Download what the class handed in, from Google Classroom, Teams, Moodle or Canvas."),
           phrase("Check", "Drop that folder or zip here. The lab checks and plays every game."),
           phrase("Check", "Pick a learner to see where it goes wrong.")},
          m_open))
{
    m_progress->setFormat(u"%v / %m"_s);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setColumnCount(1 + static_cast<int>(gradeTitles().size()));
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->header()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignBottom);
    QToolButton* cancel = newButton(m_cancel, Qt::ToolButtonTextOnly);
    QToolButton* csv = newButton(m_csv, Qt::ToolButtonTextOnly);
    connect(m_cancel, &QAction::enabledChanged, cancel, &QWidget::setVisible);
    connect(m_csv, &QAction::enabledChanged, csv, &QWidget::setVisible);

    auto* bar = new QHBoxLayout;
    setPadding(bar, {8, 6, 8, 6}, 6);
    bar->addWidget(newButton(m_open, Qt::ToolButtonTextOnly));
    bar->addWidget(newButton(m_openZip, Qt::ToolButtonTextOnly));
    bar->addWidget(m_progress, 1);
    bar->addStretch();
    bar->addWidget(cancel);
    bar->addWidget(csv);
    m_filled = new QWidget;
    stackIn(this, {m_empty, m_filled}, nullptr);
    QVBoxLayout* layout = newColumn(m_filled);
    layout->addLayout(bar);
    layout->addWidget(m_tree, 1);
    layout->addWidget(newChoices());

    connect(m_open, &QAction::triggered, this,
            [this] { open(QFileDialog::getExistingDirectory(this, m_open->iconText())); });
    connect(m_openZip, &QAction::triggered, this, [this] {
        open(QFileDialog::getOpenFileName(this, m_openZip->iconText(), {}, u"Zip (*.zip)"_s));
    });
    connect(m_cancel, &QAction::triggered, this, &ClassTable::stop);
    connect(m_csv, &QAction::triggered, this, &ClassTable::exportCsv);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            m_chosen = item->data(0, Qt::UserRole).toInt();
            showChoices();
            emit chosen(m_files.at(m_chosen));
        }
    });
    whenTranslated(this, [this] {
        QStringList titles{phrase("Check", "Learner").toString()};
        for (QString title : gradeTitles()) {
            // On two lines, so that the names keep their room.
            const qsizetype space = title.lastIndexOf(u' ', title.size() * 2 / 3);
            titles.append(space < 0 ? title : title.replace(space, 1, u'\n'));
        }
        m_tree->setHeaderLabels(titles);
        fillTree();
    });
    showProgress();
}

ClassTable::~ClassTable()
{
    stop();
}

QWidget* ClassTable::newChoices()
{
    auto* choices = new QWidget;
    m_choices = new QFormLayout(choices);
    setPadding(m_choices, {12, 4, 8, 4}, 4);
    m_assignments->setObjectName(u"assignment"_s);
    m_programs->setObjectName(u"program"_s);
    m_remarks->setTextFormat(Qt::PlainText);
    m_remarks->setWordWrap(true);
    m_remarks->setTextInteractionFlags(Qt::TextSelectableByMouse);
    for (const auto& [words, box] : {std::pair(phrase("Check", "Assignment:"), m_assignments),
                                     {phrase("Check", "Program to check:"), m_programs}}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        QLabel* label = newLabel(words);
        label->setWordWrap(false);
        label->setBuddy(box);
        m_choices->addRow(label, box);
    }
    m_choices->addRow(m_remarks);
    connect(m_assignments, &QComboBox::textActivated, this,
            [this](const QString& assignment) { open(m_path, assignment); });
    connect(m_programs, &QComboBox::textActivated, this, &ClassTable::pickProgram);
    return choices;
}

void ClassTable::showChoices()
{
    const FileReport file = m_files.value(m_chosen);
    QStringList remarks = remarkWords(file);
    if (!file.report) {
        remarks.prepend(file.report.problem().toString()); // Here a link in it can be copied.
    }
    m_programs->clear();
    m_programs->addItems(file.programs);
    m_remarks->setText(remarks.join(u' '));
    m_choices->setRowVisible(m_assignments, m_assignments->count() > 1);
    m_choices->setRowVisible(m_programs, file.programs.size() > 1);
    m_choices->setRowVisible(m_remarks, !remarks.isEmpty());
}

void ClassTable::pickProgram(const QString& program)
{
    const qsizetype index = m_chosen;
    if (index >= 0 && m_handIns[index].pick(program)) {
        m_rechecks[index].follow(checkHandIns({m_handIns[index]}, {}),
                                 [this, index](const FileReport& file) {
                                     m_files[index] = file;
                                     fillTree();
                                 });
    }
}

void ClassTable::open(const QString& path, const QString& assignment)
{
    if (!path.isEmpty()) {
        stop();
        m_job.runThenAsk([path, assignment] { return readClass(path, assignment); }, this,
                         [this, path](const Result<ClassWork>& work) { check(path, work); });
    }
}

void ClassTable::check(const QString& path, const Result<ClassWork>& work)
{
    if (!work) {
        emit refused(aboutFile(path, work.problem()));
        return;
    }
    m_path = path;
    m_handIns = work->handIns;
    m_files.clear();
    m_rechecks.clear();
    m_chosen = -1;
    m_assignments->clear();
    m_assignments->addItems(work->assignments);
    m_assignments->setCurrentText(work->assignment);
    fillTree();
    emit cleared();
    m_progress->setRange(0, static_cast<int>(m_handIns.size()));
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    const auto show = [this](const FileReport& file) {
        m_files.append(file);
        add(m_files.size() - 1);
        showProgress();
    };
    m_job.follow(checkHandIns(m_handIns, {}, {}, m_cancelled), show, [this] { stop(); });
    showProgress();
}

void ClassTable::stop()
{
    if (m_cancelled) {
        *std::exchange(m_cancelled, nullptr) = true;
    }
    m_job.cancel();
    showProgress();
}

void ClassTable::fillTree()
{
    {
        const QSignalBlocker quiet(m_tree);
        m_tree->clear();
    }
    for (qsizetype index = 0; index < m_files.size(); ++index) {
        add(index);
    }
    showChoices();
}

void ClassTable::add(qsizetype index)
{
    const FileReport& file = m_files.at(index);
    const QString name = groupOf(file).toString();
    QTreeWidgetItem* group = nullptr;
    for (int at = 0; at < m_tree->topLevelItemCount() && !group; ++at) {
        group = m_tree->topLevelItem(at)->toolTip(0) == name ? m_tree->topLevelItem(at) : nullptr;
    }
    if (!group) {
        group = new QTreeWidgetItem(m_tree);
        group->setToolTip(0, name);
        group->setFirstColumnSpanned(true);
        group->setExpanded(true);
        QFont bold;
        bold.setBold(true);
        group->setFont(0, bold);
    }
    // Under the name: what was checked, or why nothing was.
    QString about = oneLine(file.programs.value(0), 100);
    if (file.programs.size() > 1) {
        about = phrase("Check", "%1 (also: %2)")
                    .with(about, oneLine(file.programs.mid(1).join(u", "_s), 200))
                    .toString();
    }
    if (!file.remarks.isEmpty()) {
        about += u" – "_s + remarkWords(file).join(u' ');
    }
    auto* row = new QTreeWidgetItem(
        group,
        QStringList{oneLine(file.path, 100) + QChar::LineSeparator + about} + gradeWords(file));
    row->setData(0, Qt::UserRole, index);
    if (!file.report) {
        row->setText(0, oneLine(file.report.problem().toString(), 400));
        row->setFirstColumnSpanned(true);
    }
    row->setToolTip(0, Qt::convertFromPlainText(row->text(0)));
    if (index == m_chosen && m_tree->currentItem() != row) {
        m_tree->setCurrentItem(row);
    }
    group->setText(0, u"%1 (%2)"_s.arg(name).arg(group->childCount()));
}

void ClassTable::showProgress()
{
    m_empty->setHidden(m_cancelled || !m_files.isEmpty());
    m_filled->setHidden(!m_empty->isHidden());
    m_progress->setValue(static_cast<int>(m_files.size()));
    m_progress->setVisible(m_cancelled || !m_files.isEmpty());
    m_cancel->setEnabled(m_cancelled != nullptr);
    m_csv->setEnabled(!m_cancelled && !m_files.isEmpty());
}

void ClassTable::exportCsv()
{
    const QString path = askWhereToSave(
        this, verbatim(m_csv->iconText()),
        QFileInfo(m_path).dir().filePath(QFileInfo(m_path).completeBaseName() + u".csv"_s),
        symbols("CSV"), u"csv"_s);
    if (path.isEmpty()) {
        return;
    }
    if (const auto result = writeAtomically(path, checkCsv(m_files)); !result) {
        emit refused(result.problem());
    }
}

} // namespace hitbox
