#include "core/projects/class_layout.h"

#include "core/projects/file_names.h"
#include "core/projects/project.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

struct Owner {
    QString name;
    QString id;       ///< Tells namesakes apart. Empty where the name is all there is.
    QString fileName; ///< Among that learner's files.
    bool isLooseFile = false;
};

bool mayHoldCode(const StoredEntry& entry)
{
    return isCodeName(entry.name) || isZipName(entry.name) || isOtherArchiveName(entry.name);
}

bool isLoose(const StoredEntry& entry)
{
    return !entry.name.contains(u'/');
}

std::optional<Owner> ownerByPlatform(const QString& name)
{
    // "Ana Silva_123_assignsubmission_file/game.py", or with an underscore for the slash.
    static const QRegularExpression moodle(
        uR"(^([^/]+?)_(\d+)_assignsubmission_[a-z]+_?/?(.*)$)"_s);
    // "silvaana_LATE_123_4567_sketch-1.js". Canvas numbers a file that is handed in again.
    static const QRegularExpression canvas(
        uR"(^([\p{Ll}-]+)_(?:LATE_|late_)?(\d+)_(?:\d+_|(?=link\.html$|text\.html$))([^/]+)(.*)$)"_s);
    static const QRegularExpression handedInAgain(uR"(-(\d{1,2})(\.\w+)$)"_s);
    if (const auto match = moodle.match(name); match.hasMatch()) {
        return Owner{match.captured(1), match.captured(2), match.captured(3)};
    }
    if (const auto match = canvas.match(name); match.hasMatch()) {
        return Owner{match.captured(1), match.captured(2),
                     match.captured(3).replace(handedInAgain, uR"( (\1)\2)"_s) + match.captured(4)};
    }
    return std::nullopt;
}

/// Files that lie side by side, such as "Ana - game.py" or "game - Ana.py". Either half may be the
/// learner, so the other half must be known as a file's name, or this half as a learner's.
class LooseFiles {
public:
    explicit LooseFiles(const QList<StoredEntry>& entries)
    {
        for (const StoredEntry& entry : entries) {
            if (isLoose(entry) && isCodeName(entry.name)) {
                noteWhatItNames(entry);
            }
        }
        for (const StoredEntry& entry : entries) {
            for (const Owner& reading : readingsOf(entry.name)) {
                if (isFileName(reading.fileName) && !isFileName(reading.name)) {
                    m_learners.insert(reading.name);
                }
            }
        }
    }

    Owner ownerOf(const QString& name) const
    {
        for (const Owner& reading : readingsOf(name)) {
            if (m_learners.contains(reading.name)) {
                return reading;
            }
        }
        return {name, {}, name, true};
    }

    /// Whether code beside it imports or loads a file of this name.
    bool isUsed(const QString& name) const { return m_used.contains(stemOf(name)); }

private:
    void noteWhatItNames(const StoredEntry& entry)
    {
        const auto bytes = entry.read(sourceLimit);
        const QString text = bytes ? QString::fromUtf8(*bytes) : QString();
        for (const QString& name : scriptsNamedIn(text) + modulesImportedBy(text)) {
            m_used.insert(stemOf(name));
        }
    }

    bool isFileName(const QString& name) const
    {
        return isUsualStart(stemOf(name)) || isUsed(name);
    }

    /// Each way to cut the name at a dash, with the learner before it or after it.
    static QList<Owner> readingsOf(const QString& name)
    {
        static const QRegularExpression parts(uR"(^([^/]+?)( ?\(\d+\))?((?:\.\w+)+)$)"_s);
        constexpr QStringView dash = u" - ";
        const auto match = parts.match(name);
        const QString stem = match.captured(1);
        const QString ending = match.captured(2) + match.captured(3);
        QList<Owner> readings;
        for (qsizetype at = stem.indexOf(dash); at > 0; at = stem.indexOf(dash, at + 1)) {
            const QString before = stem.first(at);
            const QString after = stem.sliced(at + dash.size());
            readings.append({before, {}, after + ending});
            if (!isSetAside(after)) {
                readings.append({after, {}, before + ending});
            }
        }
        return readings;
    }

    QSet<QString> m_used;
    QSet<QString> m_learners;
};

/// By what lies at the top, without looking for folders that hold several learners.
QList<LearnersEntries> byOwner(const QList<StoredEntry>& entries)
{
    const LooseFiles loose(entries);
    QList<LearnersEntries> learners;
    QList<Owner> owners;
    QHash<std::pair<QString, QString>, qsizetype> indexOf;
    QHash<QString, int> namesakes;
    for (StoredEntry entry : entries) {
        const Owner byPlace =
            isLoose(entry) ? loose.ownerOf(entry.name)
                           : Owner{entry.name.section(u'/', 0, 0), {}, entry.name.section(u'/', 1)};
        const Owner owner = ownerByPlatform(entry.name).value_or(byPlace);
        const std::pair key(owner.name, owner.id);
        if (!indexOf.contains(key)) {
            indexOf.insert(key, learners.size());
            learners.append({owner.name, {}, owner.isLooseFile && !isZipName(owner.fileName)});
            owners.append(owner);
            ++namesakes[owner.name];
        }
        entry.name = owner.fileName;
        if (!entry.name.isEmpty()) {
            learners[indexOf.value(key)].entries.append(entry);
        }
    }
    for (qsizetype index = 0; const Owner& owner : std::as_const(owners)) {
        if (namesakes.value(owner.name) > 1 && !owner.id.isEmpty()) {
            learners[index].learner += u" (%1)"_s.arg(owner.id);
        }
        ++index;
    }
    return learners;
}

bool holdsCode(const LearnersEntries& learner)
{
    return std::ranges::any_of(learner.entries, mayHoldCode);
}

/// "Collision game" in "Collision game/Version 1/game.py", as Teams lays it out.
bool isAssignmentOfTeams(const StoredEntry& entry)
{
    return versionOfFolder(entry.name.section(u'/', 1, 1) + u'/') > 0;
}

/// Whether a folder holds learners, as "4H" does in "4H/Ana/game.py", and is not one itself.
/// `rivals` counts it and the others beside it that hold code. Where in doubt this says yes: two
/// rows for one learner lose nothing, and one row for two learners does.
bool holdsLearners(const QList<StoredEntry>& entries, qsizetype rivals)
{
    const LooseFiles loose(entries);
    qsizetype named = 0;
    QSet<QString> programs;
    for (const LearnersEntries& part : byOwner(entries)) {
        if (!holdsCode(part) || isPartOfGame(part.learner)) {
            continue;
        }
        if (!part.isLooseFile) {
            ++named;
        } else if (isUsualStart(stemOf(part.learner))) {
            return false;
        } else if (!loose.isUsed(part.learner)) {
            programs.insert(stemOf(part.learner));
        }
    }
    if (std::ranges::any_of(entries, isAssignmentOfTeams) &&
        std::ranges::all_of(entries, [](const StoredEntry& entry) {
            return isAssignmentOfTeams(entry) || !mayHoldCode(entry);
        })) {
        return false;
    }
    return named >= rivals || named + programs.size() > rivals;
}

/// A class's zip within another is opened, so that each learner in it has limits of their own.
QList<StoredEntry> withLoneZipOpened(const LearnersEntries& learner)
{
    if (learner.entries.size() != 1 || learner.entries.first().name != learner.learner ||
        !isZipName(learner.learner)) {
        return learner.entries;
    }
    const auto listed = entriesIn(learner.entries.first());
    QList<StoredEntry> inner = listed ? *listed : learner.entries;
    for (StoredEntry& entry : inner) {
        entry.name = listed ? entry.name.section(u'/', 1) : entry.name;
    }
    return inner;
}

bool belongsToNobody(const StoredEntry& entry)
{
    static const QRegularExpression ofTheSystem(
        uR"((^|/)(\.[^/]*|desktop\.ini|Thumbs\.db)$|^Working files/|^[^/]*\.(csv|xlsx|ods)$)"_s);
    return entry.name.contains(ofTheSystem);
}

} // namespace

QList<LearnersEntries> byLearner(const QList<StoredEntry>& entries)
{
    QList<StoredEntry> kept = entries;
    kept.removeIf(belongsToNobody);
    const QList<LearnersEntries> owners = byOwner(kept);
    const qsizetype rivals = std::ranges::count_if(owners, holdsCode);
    QList<LearnersEntries> learners;
    for (const LearnersEntries& owner : owners) {
        const QList<StoredEntry> inside = rivals == 1 ? withLoneZipOpened(owner) : owner.entries;
        const bool isMarked = std::ranges::none_of(kept, [&](const StoredEntry& entry) {
            return entry.name == owner.learner || entry.name.startsWith(owner.learner + u'/');
        });
        if (owner.isLooseFile || isMarked || !holdsLearners(inside, rivals) ||
            (inside.size() == 1 && inside.first().name == owner.learner)) {
            learners.append(owner);
            continue;
        }
        for (LearnersEntries learner : byLearner(inside)) {
            learner.learner.prepend(rivals > 1 ? owner.learner + u'/' : QString());
            learners.append(learner);
        }
    }
    return learners;
}

QStringList assignmentsIn(const QList<LearnersEntries>& learners)
{
    QMap<QString, int> handedIn;
    QSet<QString> ofTeams;
    for (const LearnersEntries& learner : learners) {
        QSet<QString> folders;
        for (const StoredEntry& entry : learner.entries) {
            const QString folder = entry.name.section(u'/', 0, 0);
            if (!isLoose(entry) && mayHoldCode(entry) && !isPartOfGame(folder)) {
                folders.insert(folder);
                if (isAssignmentOfTeams(entry)) {
                    ofTeams.insert(folder);
                }
            }
        }
        for (const QString& folder : std::as_const(folders)) {
            ++handedIn[folder];
        }
    }
    // Elsewhere a folder is a learner's own idea, unless most of the class has one of that name.
    QStringList assignments = handedIn.keys();
    assignments.removeIf([&](const QString& folder) {
        return !ofTeams.contains(folder) &&
               qsizetype{2} * handedIn.value(folder) <= learners.size();
    });
    std::ranges::stable_sort(assignments, std::greater(),
                             [&](const QString& folder) { return handedIn.value(folder); });
    return assignments.size() > 1 ? assignments : QStringList();
}

} // namespace hitbox
