#pragma once

#include "core/geometry/collision.h"
#include "core/text/language.h"
#include "core/topics/code/code.h"
#include "widgets/model/kept_work.h"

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
        SnapToTouch,
        KnowsOfLessons,
        WasAskedForCourse
    };

    Preferences();
    ~Preferences() override;
    Q_DISABLE_COPY_MOVE(Preferences)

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

    /// People's work, which is kept beside the settings and never in them.
    KeptWork& work() { return m_work; }
    /// Takes away the learner's work and recent files.
    void forgetLearner();

    /// The one that the teacher last showed.
    QString classCode() const;
    void setClassCode(const QString& code);

    /// A learner or a teacher chooses it, and a class code brings it to a learner's computer. It is
    /// also the installed one.
    Course course() const;
    void setCourse(const Course& course);

    /// Newest first, and shared with other windows.
    QStringList recentFiles();
    void addRecentFile(const QString& path);

signals:
    void changed();

    void courseChanged();

private:
    void store(const QString& key, const QVariant& value);
    bool storeIfNew(const QString& key, const QString& value);
    void write(const QString& key, const QVariant& value);
    void storeRecentFiles();
    QStringList storedRecentFiles();

    QSettings m_settings;
    KeptWork m_work;
    /// Read once: a drag asks on every step, and another window's choices stay its own.
    QVariantHash m_values;
    QStringList m_unstoredRecentFiles; ///< Oldest first.
};

} // namespace hitbox
