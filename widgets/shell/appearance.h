#pragma once

#include "widgets/look/theme.h"
#include "widgets/model/preferences.h"

namespace hitbox {

/// Keeps the application's language, palette and font as the preferences say.
class Appearance : public QObject {
    Q_OBJECT

public:
    explicit Appearance(const Preferences& preferences);

private:
    void apply();

    const Preferences& m_preferences;
    Look m_systemLook;
};

} // namespace hitbox
