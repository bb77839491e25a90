#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QLocale localeOf(Language language)
{
    switch (language) {
    case Language::Dutch:
        return {QLocale::Dutch, QLocale::Netherlands};
    case Language::Portuguese:
        return {QLocale::Portuguese, QLocale::Brazil};
    case Language::English:
        break;
    }
    return {QLocale::English, QLocale::UnitedKingdom};
}

void installCatalogue(QObject* owner, const QString& name, const QString& folder)
{
    auto* translator = new QTranslator(owner);
    if (translator->load(name + u'_' + QLocale().name(), folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

QString languageCode(Language language)
{
    return QLocale::languageToCode(localeOf(language).language());
}

QString nativeName(Language language)
{
    switch (language) {
    case Language::Dutch:
        return u"Nederlands"_s;
    case Language::Portuguese:
        return u"Português"_s;
    case Language::English:
        break;
    }
    return u"English"_s;
}

std::optional<Language> languageOfCode(const QString& code)
{
    const QString base = code.toLower().replace(u'_', u'-').section(u'-', 0, 0);
    for (const Language language : allLanguages) {
        if (base == languageCode(language)) {
            return language;
        }
    }
    return std::nullopt;
}

Language firstSpoken(const QStringList& codes)
{
    for (const QString& code : codes) {
        if (const auto language = languageOfCode(code)) {
            return *language;
        }
    }
    return Language::English;
}

Language systemLanguage()
{
    return firstSpoken(QLocale::system().uiLanguages());
}

void installLanguage(Language language)
{
    QLocale locale = localeOf(language);
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(locale);

    // A QTranslator uninstalls itself when it is destroyed.
    const QString name = u"catalogues"_s;
    delete qApp->findChild<QObject*>(name, Qt::FindDirectChildrenOnly);
    auto* catalogues = new QObject(qApp);
    catalogues->setObjectName(name);
    if (language != Language::English) {
        installCatalogue(catalogues, u"qtbase"_s,
                         QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue(catalogues, u"hitbox-lab"_s, u":/translations"_s);
    }
}

QStringList translationsOf(const char* context, const char* source)
{
    QStringList all{QString::fromUtf8(source)};
    for (const Language language : allLanguages) {
        QTranslator translator;
        if (translator.load(u"hitbox-lab_"_s + localeOf(language).name(), u":/translations"_s)) {
            all.append(translator.translate(context, source));
        }
    }
    return all;
}

Language installedLanguage()
{
    return firstSpoken({QLocale().name()});
}

} // namespace hitbox
