#pragma once

#include "core/text/language.h"
#include "core/topics/code.h"

#include <QObject>
#include <QSettings>

namespace hitbox {

enum class Scheme : std::uint8_t { System, Light, Dark, HighContrast };

/// Until the learner chooses: Python in Portuguese, as in the Brazilian course, else JavaScript.
Dialect usualDialect();

/// What the lab remembers from one run to the next. A stored value that makes no sense reads as
/// its default, and where nothing can be stored a choice still holds until the program ends.
class Preferences : public QObject {
    Q_OBJECT

public:
    enum class Switch : std::uint8_t {
        LargeText,
        ShowCode,
        ShowCoordinates,
        SnapToGrid,
        SnapToTouch
    };

    Preferences();

    bool isOn(Switch which) const;
    void set(Switch which, bool on);

    Language language() const;
    void setLanguage(Language language);
    /// For this run only.
    void overrideLanguage(Language language);

    Scheme scheme() const;
    void setScheme(Scheme scheme);

    Dialect dialect() const;
    void setDialect(Dialect dialect);

    QString learnersCode() const;
    void setLearnersCode(const QString& source);

    /// Progress and answers, under keys of the caller's.
    QString learnersWork(const QString& key) const;
    void setLearnersWork(const QString& key, const QString& value);
    /// Takes away the learner's code, work and recent files.
    void forgetLearner();

    /// Where unsaved scenes are kept against a crash.
    QString recoveryFolder() const;

    /// The one that the teacher last showed.
    QString classCode() const;
    void setClassCode(const QString& code);

    /// Newest first, and shared with other windows.
    QStringList recentFiles();
    void addRecentFile(const QString& path);

signals:
    void changed();
    void learnersWorkChanged();

private:
    void store(const QString& key, const QVariant& value);
    bool storeIfNew(const QString& key, const QString& value);

    QSettings m_settings;
    /// Read once: a drag asks on every step, and another window's choices stay its own.
    QVariantHash m_values;
};

} // namespace hitbox
