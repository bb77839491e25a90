#include "widgets/check/class_table.h"

#include "core/checking/confinement.h"
#include "core/files/text_file.h"
#include "widgets/explore/dialogs.h"
#include "widgets/look/controls.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QHeaderView>
#include <QProgressBar>
#include <QToolButton>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace hitbox {

ClassTable::ClassTable(QWidget* parent)
    : QWidget(parent), m_open(newAction(this, phrase("Check", "Check a &folder…"))),
      m_cancel(newAction(this, phrase("Dialog", "Cancel"))),
      m_csv(newAction(this, phrase("Check", "Save as CS&V…"))), m_progress(new QProgressBar),
      m_tree(new QTreeWidget)
{
    m_progress->setFormat(u"%v / %m"_s);
    m_tree->setFrameShape(QFrame::NoFrame);
    m_tree->setColumnCount(2);
    m_tree->header()->setStretchLastSection(false);
    m_tree->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tree->setSortingEnabled(true);
    m_tree->sortByColumn(1, Qt::DescendingOrder);
    QToolButton* cancel = newButton(m_cancel, Qt::ToolButtonTextOnly);
    QToolButton* csv = newButton(m_csv, Qt::ToolButtonTextOnly);
    connect(m_cancel, &QAction::enabledChanged, cancel, &QWidget::setVisible);
    connect(m_csv, &QAction::enabledChanged, csv, &QWidget::setVisible);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 6);
    bar->setSpacing(6);
    bar->addWidget(newButton(m_open, Qt::ToolButtonTextOnly));
    bar->addWidget(m_progress, 1);
    bar->addStretch();
    bar->addWidget(cancel);
    bar->addWidget(csv);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(bar);
    layout->addWidget(m_tree, 1);

    connect(m_open, &QAction::triggered, this, &ClassTable::askForFolder);
    connect(m_cancel, &QAction::triggered, this, &ClassTable::stop);
    connect(m_csv, &QAction::triggered, this, &ClassTable::exportCsv);
    connect(m_tree, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && item->parent()) {
            emit chosen(item->data(0, Qt::UserRole).toString());
        }
    });
    whenTranslated(this, [this] {
        m_tree->setHeaderLabels(
            {phrase("Check", "Result").toString(), phrase("Check", "Files").toString()});
        m_tree->clear();
        for (qsizetype index = 0; index < m_files.size(); ++index) {
            add(index);
        }
    });
    showProgress();
}

ClassTable::~ClassTable()
{
    stop();
}

void ClassTable::askForFolder()
{
    const QString folder = QFileDialog::getExistingDirectory(this, m_open->iconText());
    if (folder.isEmpty()) {
        return;
    }
    const QStringList paths = attemptsIn(folder);
    if (paths.isEmpty()) {
        emit refused(
            aboutFile(folder, phrase("Check", "There are no .py or .js files in this folder.")));
        return;
    }
    if (!Confinement::isAvailable() &&
        ask(this, unconfinedWarning(), verbatim(QDir::toNativeSeparators(folder)),
            phrase("Check", "Run it anyway"), {}, phrase("Dialog", "Cancel")) != Answer::Accept) {
        return;
    }
    stop();
    m_folder = folder;
    m_files.clear();
    m_tree->clear();
    m_progress->setRange(0, static_cast<int>(paths.size()));
    m_cancelled = std::make_shared<std::atomic_bool>(false);
    m_thread = std::thread([this, paths, cancelled = m_cancelled] {
        checkFiles(paths, {}, *cancelled, [&](const FileReport& file) {
            QMetaObject::invokeMethod(this, [this, file, cancelled] {
                if (!*cancelled) {
                    m_files.append(file);
                    add(m_files.size() - 1);
                    m_files.size() == m_progress->maximum() ? stop() : showProgress();
                }
            });
        });
    });
    showProgress();
}

void ClassTable::stop()
{
    if (m_cancelled) {
        *std::exchange(m_cancelled, nullptr) = true;
        m_thread.join();
    }
    showProgress();
}

void ClassTable::add(qsizetype index)
{
    const FileReport& file = m_files.at(index);
    const QString name = groupOf(file).toString();
    QTreeWidgetItem* group = m_tree->findItems(name, Qt::MatchExactly).value(0);
    if (!group) {
        group = new QTreeWidgetItem(m_tree, {name});
        group->setToolTip(0, name);
    }
    auto* row = new QTreeWidgetItem(group, {oneLine(m_folder.relativeFilePath(file.path), 100)});
    row->setData(0, Qt::UserRole, file.path);
    group->setData(1, Qt::DisplayRole, group->childCount());
    group->setExpanded(group->childCount() <= 5);
}

void ClassTable::showProgress()
{
    m_progress->setValue(static_cast<int>(m_files.size()));
    m_progress->setVisible(m_cancelled || !m_files.isEmpty());
    m_cancel->setEnabled(m_cancelled != nullptr);
    m_csv->setEnabled(!m_cancelled && !m_files.isEmpty());
}

void ClassTable::exportCsv()
{
    const QString path =
        askWhereToSave(this, verbatim(m_csv->iconText()),
                       m_folder.filePath(m_folder.dirName() + u".csv"_s), symbols("CSV"), u"csv"_s);
    QList<FileReport> files = m_files;
    for (FileReport& file : files) {
        file.path = m_folder.relativeFilePath(file.path);
    }
    if (const Text problem = path.isEmpty() ? Text() : writeAtomically(path, checkCsv(files));
        !problem.isEmpty()) {
        emit refused(problem);
    }
}

} // namespace hitbox
