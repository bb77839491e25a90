#pragma once

#include "core/scene/scene.h"
#include "core/topics/code.h"

#include <QHash>
#include <QSet>

namespace hitbox {

/// Fills in the template of an exported program.
///
/// `$word` stands for a translated name or for a part of the scene. A line that starts with
/// `?flag ` is kept only if the flag holds: `circle` and `rectangle` when the scene has any,
/// `circles` and `rectangles` when it has any besides the player, and `game` or `still`.
///
/// Users' names and titles go only into comments and one string, never into an identifier.
class ProgramTemplate {
public:
    /// Spells a shape's fill: its own colour, or else blue or beige.
    using Colouring = QString (*)(quint32 colour);

    static constexpr quint32 blue = 0x7696de;
    static constexpr quint32 beige = 0xedc7b0;

    ProgramTemplate(const Scene& scene, Dialect dialect, Colouring colouring);

    QString fill(const QString& text) const;

private:
    void addWords();
    void addShapes(const Scene& scene, int player, Colouring colouring);
    void addTests(const Scene& scene, const Shape& player);

    Dialect m_dialect;
    QHash<QString, QString> m_words;
    QSet<QString> m_flags;
};

} // namespace hitbox
