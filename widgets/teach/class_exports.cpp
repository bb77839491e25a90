#include "widgets/teach/class_exports.h"

#include "core/files/text_file.h"
#include "core/learning/class_code.h"
#include "widgets/export/feedback_sheet.h"
#include "widgets/look/controls.h"
#include "widgets/teach/class_document.h"
#include "widgets/teach/class_files.h"
#include "widgets/workbench/dialogs.h"

#include <QFileDialog>
#include <QProgressDialog>

using namespace Qt::StringLiterals;

namespace hitbox {

ClassExports::ClassExports(const ClassDocument& document, const ClassFiles& files, QWidget* owner)
    : QMenu(owner), m_document(document), m_files(files)
{
    whenTranslated(owner,
                   [this] { setTitle(phrase("Marking", "Feedback and &marks").toString()); });
    connect(newAction(this, phrase("Marking", "A feedback sheet for each learner…")),
            &QAction::triggered, this, &ClassExports::writeSheets);
    connect(newAction(this, phrase("Marking", "Marks as CSV…")), &QAction::triggered, this, [this] {
        if (mayExportNow()) {
            writeCsv(u"csv"_s, marksCsv(m_document.book(), m_document.works()));
        }
    });
    QAction* answers = newAction(this, phrase("Marking", "Answers to each question as CSV…"));
    connect(answers, &QAction::triggered, this, [this] {
        for (const ClassResults& results : m_document.book().results()) {
            writeCsv(classCode(results.set) + u".csv"_s, results.csv());
        }
    });
    const auto follow = [this, answers] {
        const QList<Learner>& learners = m_document.book().learners;
        menuAction()->setEnabled(!learners.isEmpty());
        answers->setEnabled(std::ranges::any_of(
            learners, [](const Learner& each) { return !each.results.isEmpty(); }));
    };
    follow();
    connect(&document, &ClassDocument::changed, this, follow);
}

bool ClassExports::mayExportNow()
{
    if (m_document.waiting() > 0) {
        emit refused(
            phrase("Marking", "The lab is still checking. Try again when every row is filled in."));
        return false;
    }
    const MarkBook& book = m_document.book();
    QStringList open;
    for (const Learner& learner : book.learners) {
        open += book.hasMarked(learner) ? QStringList() : QStringList{learner.name};
    }
    return open.isEmpty() ||
           ask(parentWidget(),
               phrase("Marking", "Not marked yet: %1").with(oneLine(open.join(u", "_s), 200)),
               phrase(
                   "Marking",
                   "They have no mark, or one for an earlier version or another scale. A mark in brackets is only a proposal, and is not handed back."),
               phrase("Marking", "Go on anyway"), {}, phrase("Dialog", "Cancel")) == Answer::Accept;
}

void ClassExports::writeSheets()
{
    const QString title = phrase("Marking", "Choose a folder for the sheets").toString();
    const QString path =
        mayExportNow() ? QFileDialog::getExistingDirectory(
                             parentWidget(), title, QFileInfo(m_files.suggestedPath({})).path())
                       : QString();
    if (path.isEmpty()) {
        return;
    }
    // Copies, since the progress dialog lets other events through.
    const MarkBook book = m_document.book();
    const CheckedWorks works = m_document.works();
    QStringList names;
    QStringList paths;
    for (const Learner& learner : book.learners) {
        paths.append(QDir(path).filePath(freeFileName(learner.name, names) + u".pdf"_s));
    }
    const auto existing =
        std::ranges::count_if(paths, [](const QString& each) { return QFileInfo::exists(each); });
    if (existing > 0 &&
        ask(parentWidget(),
            phrase("Marking", "Files with these names that are already in the folder: %1.")
                .with(existing),
            verbatim(QDir::toNativeSeparators(path)), phrase("Dialog", "Replace"), {},
            phrase("Dialog", "Cancel")) != Answer::Accept) {
        return;
    }
    QProgressDialog progress(phrase("Marking", "Writing the sheets…").toString(),
                             phrase("Dialog", "Cancel").toString(), 0,
                             static_cast<int>(paths.size()), parentWidget());
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(500);
    int count = 0;
    for (; count < paths.size() && !progress.wasCanceled(); progress.setValue(++count)) {
        const MarkedLearner marked(book, book.learners[count], works);
        if (const auto written =
                writeAtomically(paths[count], feedbackPdf(marked, marked.learner.mark));
            !written) {
            emit refused(written.problem());
            return;
        }
    }
    emit succeeded(
        phrase("Marking", "Sheets written to %1: %2.").with(QDir(path).dirName(), count));
}

void ClassExports::writeCsv(const QString& suffix, const QByteArray& csv)
{
    const QString path = askWhereToSave(parentWidget(), symbols("CSV"),
                                        m_files.suggestedPath(suffix), symbols("CSV"), u"csv"_s);
    if (path.isEmpty()) {
        return;
    }
    if (const auto written = writeAtomically(path, csv); written) {
        emit succeeded(phrase("Files", "Saved as %1.").with(QFileInfo(path).fileName()));
    } else {
        emit refused(written.problem());
    }
}

} // namespace hitbox
