#include "core/projects/imports.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QRegularExpression inAnyLine(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::MultilineOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

/// Whether a parameter or a variable has this name.
bool hasVariable(const QString& source, const QString& name)
{
    const QStringList ways{uR"(def \w+ *\([^)]*\b%1 *[,)=:])"_s.arg(name),
                           uR"(for %1 in\b)"_s.arg(name), uR"(%1 *=[^=])"_s.arg(name)};
    return source.contains(inAnyLine(uR"(^[ \t]*(?:%1))"_s.arg(ways.join(u'|'))));
}

/// The functions, classes and variables that a module defines at its top level.
QStringList namesDefinedIn(const QString& module)
{
    static const QRegularExpression definition =
        inAnyLine(uR"(^(?|(?:def|class) +(\w+)|(\w+(?: *, *\w+)*) *(?::[^=\n]+)?=))"_s);
    QStringList names;
    for (const auto& match : definition.globalMatch(module)) {
        names += match.captured(1).remove(u' ').split(u',');
    }
    return names;
}

QString withoutWholeImport(const SourceFile& module, QString source)
{
    const QString name = QRegularExpression::escape(module.module());
    const QRegularExpression statement =
        inAnyLine(uR"(^([ \t]*)import %1(?: as (\w+))?[ \t]*(#.*)?$)"_s.arg(name));
    const auto match = statement.match(source);
    if (!match.hasMatch()) {
        return source;
    }
    const QString prefix = match.captured(2).isEmpty() ? name : match.captured(2);
    // Beside a variable `ball`, `ball.x` is a field of it unless the module has an `x`.
    const QString member =
        hasVariable(source, prefix)
            ? uR"((?=(?:%1)(?!\w)))"_s.arg(namesDefinedIn(module.text).join(u'|'))
            : QString();
    return source.replace(statement, uR"(\1pass)"_s)
        .remove(inAnyLine(uR"((?<![\w.])%1\.%2)"_s.arg(prefix, member)));
}

/// What is left to do of `a, b as c`, which is `c = b`.
QString renamingsIn(const QString& imported)
{
    static const QRegularExpression renaming = inAnyLine(uR"((\w+) +as +(\w+))"_s);
    QStringList assignments;
    for (const auto& match : renaming.globalMatch(imported.section(u'#', 0, 0))) {
        assignments.append(match.captured(2) + u" = "_s + match.captured(1));
    }
    return assignments.isEmpty() ? u"pass"_s : assignments.join(u"; "_s);
}

QString withoutImportedParts(const SourceFile& module, const QString& source)
{
    const QRegularExpression statement =
        inAnyLine(uR"(^[ \t]*\Kfrom \.?%1 import ([^(\n]*)$)"_s.arg(
            QRegularExpression::escape(module.module())));
    QList<Edit> edits;
    for (const auto& match : statement.globalMatch(source)) {
        edits.append({match.capturedStart(), match.capturedEnd(), renamingsIn(match.captured(1))});
    }
    return edited(source, edits, Lines::MayShift);
}

} // namespace

QString withoutImportsOf(const SourceFile& module, const QString& source)
{
    // Most files do not name the module, and this runs on every edit.
    return source.contains(module.module())
               ? withoutImportedParts(module, withoutWholeImport(module, source))
               : source;
}

} // namespace hitbox
