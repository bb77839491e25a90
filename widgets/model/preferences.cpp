#include "widgets/model/preferences.h"
#include "widgets/model/migration.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>
#include <QStorageInfo>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

// Stored as words, in the order of their enumerations.
constexpr std::array switchKeys{"largeText"_L1,        "showCode"_L1,    "showCoordinates"_L1,
                                "snapToGrid"_L1,       "snapToTouch"_L1, "knowsOfLessons"_L1,
                                "wasAskedForCourse"_L1};
constexpr std::array schemeWords{"system"_L1, "light"_L1, "dark"_L1, "high-contrast"_L1};
constexpr std::array ruleWords{"does-not-count"_L1, "counts"_L1};
constexpr std::array libraryKeywords{""_L1, "p5"_L1, "pyxel"_L1, "pygame"_L1};
constexpr std::array formWords{""_L1, "not-apart"_L1};
constexpr std::array radiusWords{""_L1, "radius"_L1, "straal"_L1, "raio"_L1};
constexpr std::array sizeWords{""_L1, "width-height"_L1, "breedte-hoogte"_L1, "lengte-breedte"_L1,
                               "largura-altura"_L1};
constexpr std::array dialectWords{"javascript"_L1, "python"_L1, "pseudocode"_L1};

template <typename Enum>
QString wordFor(const auto& words, Enum value)
{
    return words.at(static_cast<std::size_t>(value));
}

template <typename Enum>
Enum valueFor(const auto& words, const QVariant& stored, Enum fallback)
{
    const auto found = std::ranges::find(words, stored.toString());
    return found == words.end() ? fallback : static_cast<Enum>(found - words.begin());
}

QString workFolder(const QSettings& settings)
{
    // On Windows it is beside the settings, and so follows a learner's profile to another computer.
    return (QSysInfo::kernelType() == u"winnt"
                ? QFileInfo(settings.fileName()).path()
                : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                      u"/hitbox-lab"_s) +
           u"/recovery"_s;
}

} // namespace

Dialect usualDialect()
{
    return installedLanguage() == Language::Portuguese ? Dialect::Python : Dialect::JavaScript;
}

Preferences::Preferences()
    : m_settings(QSettings::IniFormat, QSettings::UserScope, u"hitbox-lab"_s, u"hitbox-lab"_s),
      m_work(workFolder(m_settings))
{
    migrateOldSettings(m_settings, m_work);
    for (const QString& key : m_settings.allKeys()) {
        m_values.insert(key, m_settings.value(key));
    }
    installCourse(course());
}

Preferences::~Preferences()
{
    storeRecentFiles();
}

bool Preferences::isOn(Switch which) const
{
    const QString stored = m_values.value(wordFor(switchKeys, which)).toString();
    return which == Switch::ShowCode ? stored != u"false" : stored == u"true";
}

void Preferences::set(Switch which, bool on)
{
    store(wordFor(switchKeys, which), on);
}

Language Preferences::language() const
{
    const auto stored = languageOfCode(m_values.value(u"language"_s).toString());
    return stored ? *stored : systemLanguage();
}

void Preferences::setLanguage(Language language)
{
    store(u"language"_s, languageCode(language));
}

void Preferences::overrideLanguage(Language language)
{
    m_values.insert(u"language"_s, languageCode(language));
    emit changed();
}

Scheme Preferences::scheme() const
{
    return valueFor(schemeWords, m_values.value(u"theme"_s), Scheme::System);
}

void Preferences::setScheme(Scheme scheme)
{
    store(u"theme"_s, wordFor(schemeWords, scheme));
}

Dialect Preferences::dialect() const
{

    return valueFor(dialectWords, m_values.value(u"code"_s), usualDialect());
}

void Preferences::setDialect(Dialect dialect)
{
    store(u"code"_s, wordFor(dialectWords, dialect));
}

void Preferences::forgetLearner()
{
    m_work.forgetLearner();
    m_unstoredRecentFiles.clear();
    m_settings.sync(); // So that what another window stored goes too.
    m_settings.remove(u"recentFiles"_s);
}

QString Preferences::classCode() const
{
    return m_values.value(u"classCode"_s).toString();
}

void Preferences::setClassCode(const QString& code)
{
    storeIfNew(u"classCode"_s, code);
}

Course Preferences::course() const
{
    Course course{
        .library =
            valueFor(libraryKeywords, m_values.value(u"courseLibrary"_s), Course::Library::Any),
        .form = valueFor(formWords, m_values.value(u"courseForm"_s), Course::Form::FourQuestions),
        .radius =
            valueFor(radiusWords, m_values.value(u"courseRadius"_s), Course::RadiusName::Usual),
        .sizes = valueFor(sizeWords, m_values.value(u"courseSizes"_s), Course::SizeNames::Usual)};
    const QVariant rule = m_values.value(u"classRule"_s);
    if (std::ranges::count(ruleWords, rule.toString()) > 0) {
        course.rule = valueFor(ruleWords, rule, TouchRule::Counts);
    }
    return course;
}

void Preferences::setCourse(const Course& course)
{
    if (course == this->course()) {
        return;
    }
    storeIfNew(u"classRule"_s, course.rule ? wordFor(ruleWords, *course.rule) : QString());
    storeIfNew(u"courseForm"_s, wordFor(formWords, course.form));
    storeIfNew(u"courseRadius"_s, wordFor(radiusWords, course.radius));
    storeIfNew(u"courseSizes"_s, wordFor(sizeWords, course.sizes));
    if (storeIfNew(u"courseLibrary"_s, wordFor(libraryKeywords, course.library)) &&
        course.library != Course::Library::Any) {
        storeIfNew(u"code"_s, wordFor(dialectWords, dialectOf(course.library)));
    }
    installCourse(course);
    emit courseChanged();
    emit changed();
}

/// Only a change is written, so that a second window does not put back what it started with.
bool Preferences::storeIfNew(const QString& key, const QString& value)
{
    const bool isNew = value != m_values.value(key).toString();
    if (isNew) {
        m_values.insert(key, value);
        write(key, value);
    }
    return isNew;
}

QStringList Preferences::recentFiles()
{
    storeRecentFiles();
    return storedRecentFiles();
}

QStringList Preferences::storedRecentFiles()
{
    m_settings.sync();
    QStringList paths = m_settings.value(u"recentFiles"_s).toStringList().mid(0, 8);
    paths.removeAll(QString());
    return paths;
}

void Preferences::addRecentFile(const QString& path)
{
    // Writing the settings waits for the disk, so the file is shown first.
    constexpr std::chrono::milliseconds timeToShowIt(500);
    m_unstoredRecentFiles.append(path);
    QTimer::singleShot(timeToShowIt, this, &Preferences::storeRecentFiles);
}

void Preferences::storeRecentFiles()
{
    for (const QString& path : std::exchange(m_unstoredRecentFiles, {})) {
        QStringList paths = storedRecentFiles();
        paths.removeAll(path);
        write(u"recentFiles"_s, QStringList{path} + paths);
    }
}

void Preferences::store(const QString& key, const QVariant& value)
{
    m_values.insert(key, value);
    write(key, value);
    emit changed();
}

void Preferences::write(const QString& key, const QVariant& value)
{
    // On a full disk, QSettings in Qt 6.4 replaces its file with an empty one.
    constexpr qint64 safeRoom = 64'000;
    const QStorageInfo disk(m_settings.fileName());
    if (!disk.isValid() || disk.bytesAvailable() >= safeRoom) {
        m_settings.setValue(key, value);
    }
}

} // namespace hitbox
