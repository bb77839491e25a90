#pragma once

#include "core/geometry/collision.h"
#include "core/text/text.h"

#include <optional>

namespace hitbox {

/// How a class writes its collision tests. The first value of each choice leaves it to the lab.
///
/// Class codes hold these values by their numbers, so new ones go at the end.
struct Course {
    enum class Library : std::uint8_t { Any, P5, Pyxel, Pygame };
    enum class Form : std::uint8_t { FourQuestions, NotApart };
    enum class RadiusName : std::uint8_t { Usual, Radius, Straal, Raio };
    enum class SizeNames : std::uint8_t {
        Usual,
        WidthHeight,
        BreedteHoogte,
        LengteBreedte,
        LarguraAltura
    };

    std::optional<TouchRule> rule;
    Library library = Library::Any;
    Form form = Form::FourQuestions;
    RadiusName radius = RadiusName::Usual;
    SizeNames sizes = SizeNames::Usual;

    // Each is empty where the name is that of the installed language.
    QString radiusName() const;
    QString widthName() const;
    QString heightName() const;

    /// Such as "p5.js · touching counts". Empty if nothing was chosen.
    QString summary() const;

    friend bool operator==(const Course&, const Course&) = default;
};

inline constexpr std::array courseLibraries{Course::Library::P5, Course::Library::Pyxel,
                                            Course::Library::Pygame};

Text nameOf(Course::Library library);
Text nameOf(Course::Form form);

/// As with the language, there is one for the whole program. Explanations and code keep to it.
void installCourse(const Course& course);
Course installedCourse();

} // namespace hitbox
