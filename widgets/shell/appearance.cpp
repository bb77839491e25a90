#include "widgets/shell/appearance.h"

#include "widgets/look/flat_style.h"
#include "widgets/look/theme.h"

#include <QApplication>
#include <QToolTip>

namespace hitbox {

Appearance::Appearance(const Preferences& preferences)
    : m_preferences(preferences), m_systemIsDark(Theme::isDark(QApplication::palette()))
{
    QApplication::setStyle(new FlatStyle);
    apply();
    connect(&preferences, &Preferences::changed, this, &Appearance::apply);
}

void Appearance::apply()
{
    if (const Language language = m_preferences.language(); language != installedLanguage()) {
        installLanguage(language);
    }
    const Scheme scheme = m_preferences.scheme();
    const Theme theme(scheme == Scheme::System ? m_systemIsDark : scheme == Scheme::Dark,
                      m_preferences.isOn(Preferences::Switch::LargeText) ? 17 : 14);
    if (QApplication::font() != theme.font(Face::Body)) {
        QApplication::setFont(theme.font(Face::Body));
    }
    if (QApplication::palette().window() != theme.palette().window()) {
        QApplication::setPalette(theme.palette());
        QToolTip::setPalette(theme.palette());
    }
}

} // namespace hitbox
