#include "widgets/teach/class_files.h"

#include "core/files/text_file.h"
#include "widgets/look/controls.h"
#include "widgets/model/spare_copy.h"
#include "widgets/teach/class_document.h"
#include "widgets/workbench/dialogs.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Text classFileKind()
{
    return phrase("Marking", "Hitbox Lab class");
}

} // namespace

ClassFiles::ClassFiles(ClassDocument& document, SpareCopy& copy, QWidget* owner)
    : QObject(owner), m_actions{newAction(owner, phrase("Marking", "&New class")),
                                newAction(owner, phrase("Marking", "&Open a class…")),
                                newAction(owner, phrase("Marking", "&Save the class")),
                                newAction(owner, phrase("Marking", "Save the class as…")),
                                newAction(owner, phrase("Marking", "Add a &folder…")),
                                newAction(owner, phrase("Marking", "Add a &zip or files…"))},
      m_document(document), m_copy(copy), m_owner(owner)
{
    connect(&document.history(), &QUndoStack::cleanChanged, this, &ClassFiles::stateChanged);
    connect(&document.history(), &QUndoStack::cleanChanged, this, &ClassFiles::keepCopy);
    connect(&document, &ClassDocument::changed, this, &ClassFiles::keepCopy, Qt::QueuedConnection);
    connect(m_actions.startNew, &QAction::triggered, this, [this] {
        if (mayDrop()) {
            // The next class is most likely given the same assignment.
            become({{m_document.book().assignment, m_document.book().scale}}, {}, true);
        }
    });
    connect(m_actions.open, &QAction::triggered, this, [this] {
        const QString path = QFileDialog::getOpenFileName(
            m_owner, m_actions.open->iconText().remove(u'…'), QFileInfo(suggestedPath({})).path(),
            symbols("%1 (*.%2)", classFileKind(), QString(classSuffix)).toString());
        if (const auto opened = path.isEmpty() ? Result<void>() : open(path); !opened) {
            emit refused(opened.problem());
        }
    });
    connect(m_actions.save, &QAction::triggered, this, [this] { save(m_path); });
    connect(m_actions.saveAs, &QAction::triggered, this, [this] { save({}); });
    connect(m_actions.addFolder, &QAction::triggered, this, [this] {
        add(QFileDialog::getExistingDirectory(m_owner, m_actions.addFolder->iconText().remove(u'…'),
                                              inDocuments({})));
    });
    connect(m_actions.addFiles, &QAction::triggered, this, [this] {
        for (const QString& path : QFileDialog::getOpenFileNames(
                 m_owner, m_actions.addFiles->iconText().remove(u'…'), inDocuments({}))) {
            add(path);
        }
    });
}

Result<void> ClassFiles::open(const QString& path)
{
    const auto stored = readClassFile(path);
    if (stored && mayDrop()) {
        // It may be this very file, which has just been saved.
        const auto again = readClassFile(path);
        become(again ? *again : *stored, QFileInfo(path).absoluteFilePath(), true);
        emit fileUsed(m_path);
        emit filled();
    }
    return stored;
}

void ClassFiles::restore(const StoredClass& stored)
{
    become(stored, stored.path, false);
    emit filled();
}

void ClassFiles::become(const StoredClass& stored, const QString& path, bool isSaved)
{
    m_reading.cancel();
    m_toAdd.clear();
    m_problems.clear();
    m_path = path;
    m_document.load(stored);
    if (!isSaved) {
        m_document.history().resetClean();
    }
    keepCopy();
    emit stateChanged();
}

void ClassFiles::add(const QString& path)
{
    if (path.isEmpty()) {
        return;
    }
    m_toAdd.append(path);
    if (m_toAdd.size() == 1) {
        m_problems.clear();
        readNext();
    }
}

void ClassFiles::readNext(const QString& folder)
{
    emit stateChanged();
    if (m_toAdd.isEmpty()) {
        return;
    }
    // One result file stands for all that lie beside it.
    const auto read = [path = m_toAdd.first(), folder]() -> Result<Intake> {
        return hasResultName(path) && QFileInfo(path).isFile()
                   ? resultsIn(QFileInfo(path).absolutePath())
                   : readIntake(path, folder);
    };
    m_reading.runThenAsk(read, this, [this, folder](const Result<Intake>& intake) {
        take(intake, !folder.isEmpty());
    });
}

void ClassFiles::take(const Result<Intake>& intake, bool isFolderChosen)
{
    if (m_toAdd.isEmpty()) {
        return; // Another class has been opened since.
    }
    bool isWanted = static_cast<bool>(intake);
    if (intake && intake->folders.size() > 1 && !isFolderChosen) {
        const QString folder = QInputDialog::getItem(
            m_owner, u"Hitbox Lab"_s,
            phrase("Marking",
                   "This download has several assignments. Which one do you want to mark?")
                .toString(),
            intake->folders, static_cast<int>(intake->folders.indexOf(intake->folder)), false,
            &isWanted);
        if (isWanted && folder != intake->folder) {
            readNext(folder);
            return;
        }
    }
    if (isWanted) {
        m_problems += intake->problems;
        if (!intake->arrivals.isEmpty()) {
            m_document.add(*intake);
        }
        emit filled();
    } else if (!intake) {
        m_problems.append(intake.problem());
        emit refused(intake.problem());
    }
    m_toAdd = m_toAdd.mid(1);
    readNext();
}

bool ClassFiles::mayDrop()
{
    if (QWidget* typing = m_owner->focusWidget()) {
        typing->clearFocus(); // A mark that is still being typed counts.
        typing->setFocus();
    }
    if (!isModified()) {
        return true;
    }
    const Answer answer =
        ask(m_owner, phrase("Marking", "Save your work on this class?"),
            phrase("Marking", "If you do not, its marks, comments and assignment are lost."),
            phrase("Dialog", "Save"), phrase("Dialog", "Do not save"), phrase("Dialog", "Cancel"));
    return answer == Answer::Destroy || (answer == Answer::Accept && save(m_path));
}

void ClassFiles::forgetUnsavedWork()
{
    m_document.history().setClean();
    m_copy.discard();
}

bool ClassFiles::isModified() const
{
    return !m_document.history().isClean();
}

QString ClassFiles::fileName() const
{
    return QFileInfo(m_path).fileName();
}

QString ClassFiles::suggestedPath(const QString& suffix) const
{
    const QFileInfo file(
        m_path.isEmpty()
            ? inDocuments(safeFileName(m_document.book().assignment.title.toString()) + u".x"_s)
            : m_path);
    return file.dir().filePath(file.completeBaseName() + u'.' + suffix);
}

bool ClassFiles::save(const QString& path)
{
    const QString where =
        path.isEmpty() ? askWhereToSave(m_owner, verbatim(m_actions.save->iconText()),
                                        suggestedPath(classSuffix), classFileKind(), classSuffix)
                       : path;
    if (where.isEmpty()) {
        return false;
    }
    if (const auto written =
            writeAtomically(where, classText({m_document.book(), m_document.works()}));
        !written) {
        tell(
            m_owner,
            phrase(
                "Marking",
                "The class was not saved. Your work is still here, so you can save it somewhere else."),
            written.problem());
        return false;
    }
    m_path = where;
    emit fileUsed(m_path);
    m_document.history().setClean();
    emit stateChanged();
    emit succeeded(phrase("Files", "Saved as %1.").with(fileName()));
    return true;
}

void ClassFiles::keepCopy()
{
    if (isModified()) {
        m_copy.keepSoon([stored = StoredClass{m_document.book(), m_document.works(), m_path}] {
            return classText(stored, Pictures::LeftOut);
        });
    } else {
        m_copy.discard();
    }
}

} // namespace hitbox
