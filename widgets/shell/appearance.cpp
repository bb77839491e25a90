#include "widgets/shell/appearance.h"

#include "widgets/look/flat_style.h"

#include <QApplication>
#include <QToolTip>

namespace hitbox {

Appearance::Appearance(const Preferences& preferences)
    : m_preferences(preferences), m_systemLook(Theme::lookOf(QApplication::palette()))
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
    const std::array looks{m_systemLook, Look::Light, Look::Dark, Look::HighContrast};
    const Theme theme(looks.at(static_cast<std::size_t>(m_preferences.scheme())),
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
