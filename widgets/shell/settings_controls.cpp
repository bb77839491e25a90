#include "widgets/shell/settings_controls.h"

#include "widgets/look/controls.h"
#include "widgets/model/preferences.h"

#include <QActionGroup>
#include <QComboBox>
#include <QMenu>

using namespace Qt::StringLiterals;

namespace hitbox {

QComboBox* newLanguageBox(Preferences& preferences, QWidget* bar)
{
    auto* box = new QComboBox;
    box->setFocusPolicy(Qt::TabFocus);
    box->setObjectName(u"language"_s);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const Language language : allLanguages) {
        box->addItem(nativeName(language));
    }
    whenTranslated(box, [box] {
        box->setAccessibleName(phrase("Menu", "Language").toString());
        box->setCurrentIndex(static_cast<int>(std::ranges::find(allLanguages, installedLanguage()) -
                                              allLanguages.begin()));
    });
    followRoom(bar, [box](bool isRoomy) {
        for (int index = 0; index < box->count(); ++index) {
            const Language language = allLanguages.at(index);
            box->setItemText(index,
                             isRoomy ? nativeName(language) : languageCode(language).toUpper());
        }
    });
    QObject::connect(box, &QComboBox::activated, &preferences, [&preferences](int index) {
        preferences.setLanguage(allLanguages.at(index));
    });
    return box;
}

QMenu* newSchemeMenu(QWidget* owner, Preferences& preferences)
{
    QMenu* menu = newMenu(owner, phrase("Menu", "&Theme"));
    auto* group = new QActionGroup(menu);
    for (const auto& [scheme, name] : {std::pair{Scheme::System, phrase("Menu", "As the &system")},
                                       {Scheme::Light, phrase("Menu", "&Light")},
                                       {Scheme::Dark, phrase("Menu", "&Dark")},
                                       {Scheme::HighContrast, phrase("Menu", "&High contrast")}}) {
        QAction* action = group->addAction(newAction(menu, name));
        action->setCheckable(true);
        action->setChecked(preferences.scheme() == scheme);
        QObject::connect(action, &QAction::triggered, &preferences,
                         [&preferences, chosen = scheme] { preferences.setScheme(chosen); });
    }
    return menu;
}

} // namespace hitbox
