#pragma once

#include "core/files/stored_files.h"
#include "core/projects/edit.h"
#include "core/topics/code/code.h"

#include <QHash>
#include <QMap>

namespace hitbox {

inline constexpr qint64 sourceLimit = 200'000;

struct SourceFile {
    QString text;
    Dialect dialect = Dialect::Python;
    QString name; ///< Within its project. Empty for code that was typed or pasted.
    QString path; ///< Where saving puts it. Empty if it has no file of its own.

    bool isPage() const;
    /// What Python imports it as.
    QString module() const;
    friend bool operator==(const SourceFile&, const SourceFile&) = default;
};

/// The file that a page means by this name. One that has exactly that name comes first.
std::optional<SourceFile> fileCalled(const QString& name, const QList<SourceFile>& files);

struct SourceLine {
    QString file;
    int line = 0; ///< 0 for none.
};

/// The files of one learner's game.
struct Project {
    /// A web page comes first, if there is one. Otherwise they are in the order in which they run.
    QList<SourceFile> files;
    /// All that was handed in with it, unread. If this is null, that is looked for at `origin`.
    std::shared_ptr<const QList<StoredEntry>> entries;
    QString origin; ///< The file, folder or zip that was opened. Empty for code that was typed.
    QString start;  ///< The file that starts it, from the top of that folder or zip.

    Dialect dialect() const { return files.value(0).dialect; }
    /// The code, in the order in which it loads. A script within a page keeps its lines.
    QList<SourceFile> scripts() const;
    /// Whether it may need a script that the lab does not have, such as another library.
    bool lacksScripts() const;

    /// Whether it opens a window or a canvas, and is more than a function or a fragment.
    bool isGame() const;

    /// All scripts end to end. Reports count their lines and characters in this.
    QString joined() const;
    /// The code that shares one set of names: all of a page's scripts, or each Python module. Each
    /// keeps its place in joined(), after blank lines.
    QStringList namespaces() const;
    /// Under the names by which they load each other.
    QMap<QString, QByteArray> codeFiles() const;
    std::optional<int> joinedLine(const SourceLine& place) const;
    QString textOf(const SourceLine& place) const;
    /// Where a line of joined() comes from.
    SourceLine lineAt(int joinedLine) const;

    /// Edits to joined(), by the file that they fall in. Empty if one falls in a line
    /// that is not as in its file.
    QHash<QString, QList<Edit>> inFiles(const QList<Edit>& edits) const;
    /// With those made.
    std::optional<Project> edited(const QList<Edit>& edits) const;

    friend bool operator==(const Project& a, const Project& b)
    {
        return a.files == b.files && a.origin == b.origin && a.start == b.start;
    }
};

/// The files that a page's script tags name, as paths from the page's folder, or as addresses.
QStringList scriptsNamedIn(const QString& page);
/// Every module that Python code may mean by its imports.
QStringList modulesImportedBy(const QString& source);

} // namespace hitbox
