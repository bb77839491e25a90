#include "core/projects/libraries.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

bool has(const QString& code, const QString& pattern)
{
    return code.contains(QRegularExpression(pattern, QRegularExpression::MultilineOption));
}

QString pageOf(const Project& project)
{
    return project.files.value(0).isPage() ? project.files.first().text : QString();
}

} // namespace

std::optional<Library> libraryOf(const Project& project)
{
    const QString code = project.joined();
    if (project.dialect() == Dialect::Python) {
        if (has(code, uR"(^\s*(import|from)\b.*\bpyxel\b)"_s) && has(code, uR"(\binit\()"_s) &&
            has(code, uR"(\b(run|flip|show)\()"_s)) {
            return Library::Pyxel;
        }
        if (has(code, uR"(\bpgzrun\b)"_s) ||
            (has(code, uR"(^def draw\(\))"_s) &&
             has(code, uR"(\bActor\(|\bscreen\.(draw\.|clear))"_s))) {
            return Library::PygameZero;
        }
        return has(code, uR"(\bset_mode\()"_s) ? std::optional(Library::Pygame) : std::nullopt;
    }
    const bool isSketch =
        has(code, uR"(\bfunction\s+draw\s*\(|\.draw\s*=)"_s) && has(code, uR"(\bsetup\b)"_s);
    const bool draws = has(
        code,
        uR"(\b(rect|square|circle|ellipse|arc|image|triangle|quad|line|point|vertex|text|\w*Sprites?)\s*\()"_s);
    const bool hasContext = has(code, uR"(\.getContext\()"_s);
    if (isSketch && draws && (!hasContext || has(code, uR"(\bcreateCanvas\()"_s))) {
        return Library::P5;
    }
    return hasContext ? std::optional(Library::Canvas) : std::nullopt;
}

QString keywordOf(Library library)
{
    return std::array{u"p5"_s, u"canvas"_s, u"pyxel"_s, u"pygame"_s, u"pgzero"_s}.at(
        static_cast<std::size_t>(library));
}

QString titleOf(Library library)
{
    return std::array{u"p5.js"_s, u"canvas"_s, u"Pyxel"_s, u"pygame"_s, u"Pygame Zero"_s}.at(
        static_cast<std::size_t>(library));
}

bool usesSecondP5(const Project& project)
{
    const auto version = QRegularExpression(uR"(\bp5(?:\.js/|@)(\d)\.)"_s).match(pageOf(project));
    return version.hasMatch()
               ? version.captured(1).toInt() >= 2
               : has(project.joined(), uR"(\basync\s+function\s+setup\b|\bawait\s+load[A-Z])"_s);
}

bool usesCollide2d(const Project& project)
{
    return pageOf(project).isEmpty() || pageOf(project).contains(u"collide", Qt::CaseInsensitive);
}

} // namespace hitbox
