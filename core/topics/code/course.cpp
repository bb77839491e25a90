#include "core/topics/code/course.h"

#include <QMutex>
#include <QStringList>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// The checker reads it from other threads.
struct InstalledCourse {
    QMutex lock;
    Course course;

    static InstalledCourse& instance()
    {
        static InstalledCourse one;
        return one;
    }
};

} // namespace

QString Course::radiusName() const
{
    constexpr std::array names{""_L1, "radius"_L1, "straal"_L1, "raio"_L1};
    return names.at(static_cast<std::size_t>(radius));
}

QString Course::widthName() const
{
    constexpr std::array names{""_L1, "width"_L1, "breedte"_L1, "lengte"_L1, "largura"_L1};
    return names.at(static_cast<std::size_t>(sizes));
}

QString Course::heightName() const
{
    constexpr std::array names{""_L1, "height"_L1, "hoogte"_L1, "breedte"_L1, "altura"_L1};
    return names.at(static_cast<std::size_t>(sizes));
}

QString Course::summary() const
{
    QStringList parts;
    if (library != Library::Any) {
        parts.append(nameOf(library).toString());
    }
    if (rule) {
        parts.append((rule == TouchRule::Counts ? phrase("Course", "touching counts")
                                                : phrase("Course", "touching does not count"))
                         .toString());
    }
    if (form == Form::NotApart) {
        parts.append(nameOf(form).toString());
    }
    QStringList names{radiusName(), widthName(), heightName()};
    names.removeAll(QString());
    if (!names.isEmpty()) {
        parts.append(names.join(u", "_s));
    }
    return parts.join(u" · "_s);
}

Text nameOf(Course::Library library)
{
    const std::array names{phrase("Course", "No choice"), symbols("p5.js"), symbols("Pyxel"),
                           symbols("pygame")};
    return names.at(static_cast<std::size_t>(library));
}

Text nameOf(Course::Form form)
{
    return form == Course::Form::NotApart ? phrase("Course", "NOT apart")
                                          : phrase("Course", "The four questions");
}

void installCourse(const Course& course)
{
    const QMutexLocker locker(&InstalledCourse::instance().lock);
    InstalledCourse::instance().course = course;
}

Course installedCourse()
{
    const QMutexLocker locker(&InstalledCourse::instance().lock);
    return InstalledCourse::instance().course;
}

} // namespace hitbox
