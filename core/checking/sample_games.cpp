#include "core/checking/sample_games.h"

#include <QFile>

using namespace Qt::StringLiterals;

namespace hitbox {

Project SampleGame::project() const
{
    const bool isPython = library != Library::P5 && library != Library::Canvas;
    QFile source(u":/sample_games/%1.txt"_s.arg(QString::fromLatin1(file)));
    const QString code =
        source.open(QIODevice::ReadOnly) ? QString::fromUtf8(source.readAll()) : QString();
    const Text note = phrase("Exercise", "This game has one fault. Steer with the arrow keys.");
    return {{{(isPython ? u"# "_s : u"// "_s) + note.toString() + u"\n\n"_s + code,
              isPython ? Dialect::Python : Dialect::JavaScript}}};
}

const QList<SampleGame>& sampleGames()
{
    static const QList<SampleGame> all{
        {Library::P5, phrase("Exercise", "Rocks that hit too soon"), "rocks.js"},
        {Library::Pyxel, phrase("Exercise", "Harmless ghosts"), "ghosts.py"},
        {Library::Pygame, phrase("Exercise", "A rocket with a hole in it"), "rocket.py"},
        {Library::PygameZero, phrase("Exercise", "An apple that is never caught"), "catch.py"},
        {Library::Canvas, phrase("Exercise", "Vanishing coins"), "coins.js"}};
    return all;
}

} // namespace hitbox
