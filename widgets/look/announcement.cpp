#include "widgets/look/announcement.h"

#include <QAccessibleWidget>
#include <QWidget>

using namespace Qt::StringLiterals;

namespace hitbox {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announce(QWidget& source, const QString& words)
{
    if (QAccessible::isActive() && source.isVisible()) {
        QAccessibleAnnouncementEvent event(&source, words);
        QAccessible::updateAccessibility(&event);
    }
}

#else

// Qt has no announcements before 6.8. AT-SPI's readers do speak a notification that comes up, so
// each window gets one, of no size.

namespace {

constexpr QLatin1StringView announcerName("announcer");

QAccessibleInterface* newAccessibleAnnouncer(const QString& /*className*/, QObject* object)
{
    return object->isWidgetType() && object->objectName() == announcerName
               ? new QAccessibleWidget(static_cast<QWidget*>(object), QAccessible::Notification)
               : nullptr;
}

} // namespace

void announce(QWidget& source, const QString& words)
{
    if (!QAccessible::isActive() || !source.isVisible()) {
        return;
    }
    auto* announcer =
        source.window()->findChild<QWidget*>(announcerName, Qt::FindDirectChildrenOnly);
    if (!announcer) {
        QAccessible::installFactory(newAccessibleAnnouncer);
        announcer = new QWidget(source.window());
        announcer->setObjectName(announcerName);
        announcer->setFixedSize(0, 0);
    }
    announcer->hide();
    announcer->setAccessibleName(words);
    announcer->show();
#ifdef Q_OS_WIN
    QAccessibleValueChangeEvent event(announcer, words); // Qt makes a UIA notification of this.
    QAccessible::updateAccessibility(&event);
#endif
}

#endif

} // namespace hitbox
