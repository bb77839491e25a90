#include "core/files/stored_files.h"

#include "core/files/text_file.h"

#include <QCollator>
#include <QDir>

#include <zip.h>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

Text damagedZip()
{
    return phrase("File", "This zip is damaged, or has a password.");
}

Text tooMuchStored()
{
    return phrase("File", "There is more in it than the limit of %1 MB.")
        .with(storedBytesLimit >> 20);
}

Text tooManyEntries(int limit)
{
    return phrase("File", "There are more files in it than the limit of %1.").with(limit);
}

Text tooDeep()
{
    return phrase("File",
                  "It goes deeper than the limit of %1 folders or %2 zips within each other.")
        .with(storedDepthLimit, storedZipDepthLimit);
}

bool isToolsFolder(const QString& folder)
{
    static const QStringList names{u"venv"_s,     u"env"_s,         u"node_modules"_s,
                                   u"__MACOSX"_s, u"__pycache__"_s, u"site-packages"_s};
    return folder.startsWith(u'.') || names.contains(folder);
}

/// An open zip. Its entries keep it alive.
class Zip {
public:
    explicit Zip(const QString& path)
        : m_archive(zip_open(path.toUtf8().constData(), ZIP_RDONLY, nullptr), zip_discard)
    {
    }

    explicit Zip(QByteArray bytes) : m_bytes(std::move(bytes))
    {
        zip_source_t* source = zip_source_buffer_create(
            m_bytes.constData(), static_cast<zip_uint64_t>(m_bytes.size()), 0, nullptr);
        m_archive.reset(source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr);
        if (!m_archive) {
            zip_source_free(source);
        }
    }

    bool isOpen() const { return m_archive != nullptr; }
    qint64 count() const { return zip_get_num_entries(m_archive.get(), 0); }

    /// With no flags libzip gives UTF-8, and takes a name that is not for code page 437.
    QByteArray nameOf(qint64 index, zip_flags_t flags = 0) const
    {
        return zip_get_name(m_archive.get(), static_cast<zip_uint64_t>(index), flags);
    }

    /// The size that an entry states may be a lie, so this stops at `most` whatever it says.
    Result<QByteArray> read(qint64 index, qint64 most) const
    {
        const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
            zip_fopen_index(m_archive.get(), static_cast<zip_uint64_t>(index), 0), zip_fclose);
        QByteArray bytes;
        std::array<char, 1 << 16> block{};
        while (file && bytes.size() < most) {
            const zip_int64_t count = zip_fread(file.get(), block.data(), block.size());
            if (count <= 0) {
                return count == 0 ? Result<QByteArray>(bytes) : damagedZip();
            }
            bytes.append(block.data(), count);
        }
        return file ? Result<QByteArray>(bytes.first(most)) : damagedZip();
    }

private:
    QByteArray m_bytes;
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_archive{nullptr, zip_discard};
};

/// A Mac writes "ã" as an "a" and a tilde, where code has one character.
QString composed(const QString& name)
{
    return name.normalized(QString::NormalizationForm_C);
}

QList<StoredEntry> sorted(QList<StoredEntry> entries)
{
    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::stable_sort(entries, collator, &StoredEntry::name);
    return entries;
}

Result<QList<StoredEntry>> entriesOfZip(const std::shared_ptr<const Zip>& zip,
                                        const QString& prefix, int zipDepth)
{
    if (!zip->isOpen()) {
        return damagedZip();
    }
    if (zip->count() > listedEntryLimit) {
        return tooManyEntries(listedEntryLimit);
    }
    QList<StoredEntry> entries;
    for (qint64 index = 0; index < zip->count(); ++index) {
        const QString name = composed(QString::fromUtf8(zip->nameOf(index))).replace(u'\\', u'/');
        const QStringList parts = name.split(u'/');
        if (name.startsWith(u'/') || parts.contains(u".."_s)) {
            return phrase("File", "The entry %1 leads out of its zip.").with(oneLine(name, 60));
        }
        const QStringList folders = parts.first(parts.size() - 1);
        const auto tools = std::ranges::find_if(folders, isToolsFolder);
        if (tools == folders.end()) {
            entries.append(
                {.name = prefix + name,
                 .read = [zip, index](qint64 most) { return zip->read(index, most); },
                 .zipDepth = zipDepth,
                 .nameIsDoubtful = zip->nameOf(index) != zip->nameOf(index, ZIP_FL_ENC_RAW)});
        } else if (const QString owner = prefix + folders.first() + u'/';
                   tools != folders.begin() &&
                   (entries.isEmpty() || !entries.last().name.startsWith(owner))) {
            entries.append({owner}); // A learner who hands in nothing else is still known.
        }
    }
    return sorted(entries);
}

Result<void> addEntriesOfFolder(const QString& path, const QString& prefix,
                                QList<StoredEntry>& entries)
{
    for (const QFileInfo& each :
         QDir(path).entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot)) {
        if (entries.size() >= listedEntryLimit) {
            return tooManyEntries(listedEntryLimit);
        }
        const QString name = prefix + composed(each.fileName());
        if (each.isSymbolicLink()) {
            entries.append({.name = name, .read = [](qint64) -> Result<QByteArray> {
                                return phrase("File", "This is a link to another file or folder, "
                                                      "and the lab does not follow those.");
                            }});
        } else if (!each.isDir()) {
            entries.append(entryOnDisk(each.absoluteFilePath(), name));
        } else if (!isToolsFolder(each.fileName())) {
            entries.append({name + u'/'});
            if (auto added = addEntriesOfFolder(each.filePath(), name + u'/', entries); !added) {
                return added;
            }
        }
    }
    return {};
}

/// One reading, within the limits.
class EntryReader {
public:
    explicit EntryReader(BytesWanted wanted) : m_wanted(std::move(wanted)) {}

    QList<StoredFile> files;

    Result<void> add(const QList<StoredEntry>& entries)
    {
        for (const StoredEntry& entry : entries) {
            if (files.size() >= storedEntryLimit) {
                return tooManyEntries(storedEntryLimit);
            }
            if (entry.name.count(u'/') > storedDepthLimit) {
                return tooDeep();
            }
            if (auto added = isZipName(entry.name) ? addZip(entry) : addFile(entry); !added) {
                return added;
            }
        }
        return {};
    }

private:
    Result<void> addFile(const StoredEntry& entry)
    {
        StoredFile file{entry.name, QByteArray(), entry.path, entry.nameIsDoubtful};
        const qint64 most = std::min(m_wanted(entry.name), m_bytesLeft + 1);
        if (most > 0) {
            file.bytes = entry.read(most);
        }
        m_bytesLeft -= file.bytes ? file.bytes->size() : 0;
        files.append(file);
        return require(m_bytesLeft >= 0, tooMuchStored());
    }

    /// A zip that cannot be opened is a problem of that one file.
    Result<void> addZip(const StoredEntry& zip)
    {
        const auto inner = entriesIn(zip);
        if (!inner) {
            files.append({zip.name, inner.problem()});
            return {};
        }
        files.append({zip.name + u'/'});
        return add(*inner);
    }

    BytesWanted m_wanted;
    qint64 m_bytesLeft = storedBytesLimit;
};

} // namespace

bool isZipName(const QString& name)
{
    return name.endsWith(u".zip", Qt::CaseInsensitive) ||
           name.endsWith(u".pyxapp", Qt::CaseInsensitive);
}

StoredEntry entryOnDisk(const QString& path, const QString& name)
{
    return {name, path, [path](qint64 most) -> Result<QByteArray> {
                QFile file(path);
                // readBytes says why a file does not open.
                return file.open(QIODevice::ReadOnly) ? file.read(std::min(most, file.size()))
                                                      : readBytes(path, most);
            }};
}

Result<QList<StoredEntry>> entriesIn(const QString& path)
{
    if (QFileInfo(path).isDir()) {
        QList<StoredEntry> entries;
        if (const auto added = addEntriesOfFolder(path, {}, entries); !added) {
            return added.problem();
        }
        return sorted(entries);
    }
    if (const auto opened = entryOnDisk(path, {}).read(1); !opened) {
        return opened.problem();
    }
    return entriesOfZip(std::make_shared<Zip>(path), {}, 1);
}

Result<QList<StoredEntry>> entriesIn(const StoredEntry& zip)
{
    if (zip.zipDepth >= storedZipDepthLimit) {
        return tooDeep();
    }
    if (!zip.path.isEmpty()) {
        return entriesOfZip(std::make_shared<Zip>(zip.path), zip.name + u'/', 1);
    }
    const auto bytes = zip.read(storedBytesLimit + 1);
    if (!bytes || bytes->size() > storedBytesLimit) {
        return bytes ? tooMuchStored() : bytes.problem();
    }
    return entriesOfZip(std::make_shared<Zip>(*bytes), zip.name + u'/', zip.zipDepth + 1);
}

Result<QList<StoredFile>> readEntries(const QList<StoredEntry>& entries, const BytesWanted& wanted)
{
    EntryReader reader(wanted);
    if (const auto added = reader.add(entries); !added) {
        return added.problem();
    }
    return reader.files;
}

} // namespace hitbox
