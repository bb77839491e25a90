#pragma once

#include "core/programs/program_parts.h"
#include "core/scene/scene.h"
#include "core/topics/code/code.h"

#include <QHash>
#include <QSet>

namespace hitbox {

/// Fills in the template of an exported program.
///
/// `$word` stands for a translated name or for a part of the scene. A line that starts with
/// `?flag ` is kept only if the flag holds: `still`, `game`, `stops` for a game that ends at a hit
/// and `reacts` for any other, `falls`, `pyxel`, `pygame`, `others` when the player is not alone,
/// or `test` for a kind that is tested against the player. The lines between `@kinds` and
/// `@end` are repeated for each kind of shape in the scene, and those between `@lists` and `@end`
/// for each kind besides the player's.
///
/// Users' names and titles go only into comments and one string, never into an identifier.
class ProgramTemplate {
public:
    ProgramTemplate(const Scene& scene, Course::Library library, Colouring colouring);

    QString fill(const QString& text) const;

private:
    using Words = QHash<QString, QString>;

    void addKind(const Scene& scene, const AnyFigure& kind);

    QStringList fillLines(const QStringList& lines, const Words& ofKind) const;

    ProgramStyle m_style;
    int m_player;
    Words m_words;
    QList<Words> m_kinds;
    QStringList m_functions;
    QSet<QString> m_flags;
};

} // namespace hitbox
