#pragma once

#include "core/topics/mark.h"

#include <QCache>
#include <QColor>
#include <QFont>
#include <QPalette>
#include <QStaticText>

#include <array>
#include <memory>

class QWidget;

namespace hitbox {

/// The type scale.
enum class Face : std::uint8_t { Small, SmallStrong, Body, Strong, Headline, Code };

enum class Look : std::uint8_t {
    Light,
    Dark,
    HighContrast,
    Copier, ///< Black on white with no fills, for worksheets.
};

/// A string that is laid out and ready to paint. It is always plain text.
struct Typeset {
    QStaticText text;
    QFont font;
    QSizeF size;
};

/// The whole palette. Every text colour meets WCAG AA on `surface`, `window` and `lit`.
struct Colours {
    QColor window;  ///< Behind the controls.
    QColor surface; ///< The world and the panel.
    QColor lit;     ///< Behind whatever is pointed at.
    QColor grid;
    QColor line;
    QColor muted;
    QColor ink;
    QColor first;
    QColor second;
    QColor distance;
    QColor yes;
    QColor hit;
    QColor firstFill;
    QColor secondFill;
    QColor hitFill;
};

/// Colours, type and spacing.
class Theme {
public:
    Theme(Look look, int textSize);

    /// The theme that goes with the widget's palette and font, which Qt keeps up to date.
    static const Theme& of(const QWidget& widget);
    static Look lookOf(const QPalette& palette);

    const Colours& colours() const { return m_colours; }
    QColor colour(Tone tone) const;
    /// `colour` thinned with the surface, as a background for text in that colour.
    QColor tint(const QColor& colour) const;
    /// Black or white, whichever reads better on `fill`.
    static QColor inkOn(const QColor& fill);
    QPalette palette() const;

    /// The spacing unit in pixels. It grows with the text.
    int unit() const { return m_unit; }
    bool isLarge() const { return m_unit > 8; }
    const QFont& font(Face face) const { return m_fonts.at(static_cast<std::size_t>(face)); }
    /// Wraps at `width`, or not at all if that is negative.
    std::shared_ptr<const Typeset> typeset(const QString& text, Face face, int width = -1) const;

private:
    Colours m_colours;
    int m_unit;
    std::array<QFont, 6> m_fonts;
    /// Shaping text costs more than painting it, and most strings outlast a step of a drag.
    mutable QCache<std::pair<QString, int>, std::shared_ptr<const Typeset>> m_typeset{600};
};

} // namespace hitbox
