#pragma once

#include "core/topics/mark.h"
#include "widgets/look/typeset.h"

#include <QCache>
#include <QPalette>

#include <array>
#include <functional>
#include <memory>

class QObject;

namespace hitbox {

/// The type scale.
enum class Face : std::uint8_t {
    Small,
    SmallStrong,
    Body,
    Strong,
    Headline,
    Task,
    Code,
    CodeStrong
};

enum class Look : std::uint8_t {
    Light,
    Dark,
    HighContrast,
    Copier, ///< Black on white with no fills, for worksheets.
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
    QColor right; ///< With `wrong`, for the learner's own answers and code alone.
    QColor wrong;
    QColor hit;
    QColor firstFill;
    QColor secondFill;
    QColor hitFill;
};

/// Colours, type and spacing.
class Theme {
public:
    Theme(Look look, int textSize);

    /// Gives every widget this look and this size of text.
    static void install(Look look, int textSize);
    /// It lasts until the next install.
    static const Theme& current();
    /// Calls `update` now, and after each install for as long as `context` lives.
    static void follow(QObject* context, const std::function<void(const Theme&)>& update);
    /// The size of text, in pixels, that suits a window of this size.
    static int textSizeFor(QSize window, bool larger);
    /// Light or dark, for following the system.
    static Look lookLike(const QPalette& palette);

    const Colours& colours() const { return m_colours; }
    QColor colour(Tone tone) const;
    /// `colour` thinned with the surface, as a background for text in that colour.
    QColor tint(const QColor& colour) const;
    /// Black or white, whichever reads better on `fill`.
    static QColor inkOn(const QColor& fill);
    QPalette palette() const;

    /// On paper the grid has the only grey that there is, so it stays back by being thin.
    double gridWidth() const { return m_look == Look::Copier ? 0.25 : 1; }
    int textSize() const { return m_textSize; }
    /// The spacing unit in pixels. It grows with the text.
    int unit() const { return qRound(px(8)); }
    /// A length that is given for text of 15 pixels, at this theme's size.
    double px(double length) const { return length * m_textSize / 15; }
    int lineHeight(Face face) const { return lineHeightOf(font(face)); }
    const QFont& font(Face face) const { return m_fonts.at(static_cast<std::size_t>(face)); }
    /// Wraps at `width`, or not at all if that is negative.
    std::shared_ptr<const Typeset> typeset(const QString& text, Face face, int width = -1,
                                           const QList<Highlight>& highlights = {}) const;

private:
    struct Key {
        QString text;
        Face face;
        int width;

        friend bool operator==(const Key&, const Key&) = default;
        friend std::size_t qHash(const Key& key, std::size_t seed)
        {
            return qHashMulti(seed, key.text, static_cast<int>(key.face), key.width);
        }
    };

    Look m_look;
    int m_textSize;
    Colours m_colours;
    std::array<QFont, 8> m_fonts;
    /// Shaping text costs more than painting it, and most strings outlast a step of a drag.
    mutable QCache<Key, std::shared_ptr<const Typeset>> m_typeset{600};
};

} // namespace hitbox
