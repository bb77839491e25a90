#include "core/programs/program_template.h"

#include "core/activities/motion.h"
#include "core/files/json_text.h"
#include "core/programs/program.h"
#include "core/programs/program_kinds.h"
#include "core/programs/reacting_game.h"
#include "core/topics/code/listing.h"
#include "core/topics/pair_table.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Larger windows are refused by browsers, or fit no screen.
constexpr Coord largestWindow = 2000;

bool isGame(const Scene& scene)
{
    return isMoving(scene) || scene.onHit != OnHit::Stop;
}

int playerOf(const Scene& scene)
{
    return isGame(scene) ? 0 : std::min(1, scene.count() - 1);
}

} // namespace

Result<void> checkProgram(const Scene& scene)
{
    const int player = playerOf(scene);
    for (int other = 0; other < scene.count(); ++other) {
        const PairEntry& entry =
            entryOf(kindOf(scene.shapes[player].figure, scene.shapes[other].figure));
        if (other != player && entry.topics.isEmpty()) {
            return phrase(
                       "Program",
                       "The lab has no code to test %1 against %2. Take one of them out of the scene.")
                .with(scene.shapes[player].label(), scene.shapes[other].label());
        }
    }
    return checkReactingGame(scene);
}

QString programFor(const Scene& scene, Course::Library library)
{
    if (library == Course::Library::P5) {
        return p5Sketch(scene);
    }
    return library == Course::Library::Pygame ? pygameProgram(scene) : pyxelProgram(scene);
}

ProgramTemplate::ProgramTemplate(const Scene& scene, Course::Library library, Colouring colouring)
    : m_style{dialectOf(library), colouring, isGame(scene), library}, m_player(playerOf(scene))
{
    const QString module = nameOf(library).toString().toLower();
    m_flags.insert(module);
    const bool game = m_style.inGame;
    m_flags.insert(game ? u"game"_s : u"still"_s);
    if (game) {
        m_flags.insert(scene.onHit == OnHit::Stop ? u"stops"_s : u"reacts"_s);
    }
    if (scene.gravity != 0) {
        m_flags.insert(u"falls"_s);
    }
    const bool python = m_style.dialect == Dialect::Python;
    const QString title =
        oneLine(scene.title, 70).isEmpty() ? u"Hitbox Lab"_s : oneLine(scene.title, 70);
    m_words = {{u"title"_s, title},
               {u"worldWidth"_s, QString::number(scene.world.width)},
               {u"worldHeight"_s, QString::number(scene.world.height)},
               {u"self"_s, python ? u"self"_s : u"this"_s},
               {u"speeds"_s, game ? u"vx, vy, "_s : QString()},
               {u"quotedTitle"_s, toJsonText(title)},
               {u"windowWidth"_s, QString::number(std::min(scene.world.width, largestWindow))},
               {u"windowHeight"_s, QString::number(std::min(scene.world.height, largestWindow))}};
    m_words.insert(listingWords());
    m_words.insert(libraryWords(library));
    m_words.insert(u"gravityValue"_s, QString::number(scene.gravity));
    for (const AnyFigure& kind : oneOfEachKind()) {
        addKind(scene, kind);
    }
    m_words[u"functions"_s] = m_functions.join(python ? u"\n\n"_s : u"\n"_s).trimmed();
    if (scene.onHit != OnHit::Stop) {
        m_words[u"functions"_s] = reactingGame(scene, m_style).trimmed();
    }
    m_words[u"imports"_s] = pythonImports(m_words.value(u"functions"_s)) + u"import "_s + module;
    if (scene.count() > 1) {
        m_flags.insert(u"others"_s);
    }
}

void ProgramTemplate::addKind(const Scene& scene, const AnyFigure& kind)
{
    const bool python = m_style.dialect == Dialect::Python;
    const ProgramKind written = programKindOf(kind, m_style.inGame, m_style.dialect);

    bool needed = hasBullets(scene.onHit) && std::holds_alternative<Circle>(kind);
    QString items;
    for (int index = 0; index < scene.count(); ++index) {
        const Shape& shape = scene.shapes[index];
        if (shape.figure.index() != kind.index()) {
            continue;
        }
        needed = true;
        if (index == m_player) {
            m_words[u"newPlayer"_s] = constructionOf(shape, index == 0, m_style) +
                                      (python ? u"  # "_s : u"; // "_s) + shape.label();
        } else if (scene.onHit == OnHit::Stop) {
            items += listItemOf(shape, index == 0, m_style);
        }
    }
    if (!needed) {
        return;
    }
    PairTest test;
    if (!items.isEmpty()) {
        test = pairTestOf({m_words.value(u"player"_s), scene.shapes[m_player].figure},
                          {python ? m_words.value(u"other"_s) : u"this"_s, kind}, scene.rule,
                          m_style.dialect, 2);
        m_functions += test.functions;
        m_functions.removeDuplicates();
    }
    QString parameters;
    QString keepSizes;
    for (const QString& size : written.sizes) {
        parameters += size + u", "_s;
        keepSizes += (python ? u"\n        self.%1 = %1"_s : u"\n    this.%1 = %1;"_s).arg(size);
    }
    m_kinds.append({{u"Class"_s, written.className.toString()},
                    {u"list"_s, written.listName.toString()},
                    {u"items"_s, items},
                    {u"test"_s, test.call},
                    {u"sizes"_s, fill(parameters)},
                    {u"keepSizes"_s, fill(keepSizes)},
                    {u"left"_s, fill(written.left)},
                    {u"right"_s, fill(written.right)},
                    {u"top"_s, fill(written.top)},
                    {u"bottom"_s, fill(written.bottom)},
                    {u"draw"_s, fill(written.drawIn(m_style.library))}});
}

QString ProgramTemplate::fill(const QString& text) const
{
    QStringList parts;
    QStringList block;
    QString repeatFor;
    for (const QString& line : text.split(u'\n') + QStringList{u"@end"_s}) {
        if (!line.startsWith(u'@')) {
            block.append(line);
            continue;
        }
        if (repeatFor.isEmpty()) {
            parts += fillLines(block, {});
        }
        for (const Words& kind : m_kinds) {
            if (repeatFor == u"@kinds" ||
                (repeatFor == u"@lists" && !kind.value(u"items"_s).isEmpty())) {
                parts += fillLines(block, kind);
            }
        }
        block.clear();
        repeatFor = line == u"@end" ? QString() : line;
    }
    return parts.join(u'\n');
}

QStringList ProgramTemplate::fillLines(const QStringList& lines, const Words& ofKind) const
{
    Words words = m_words;
    words.insert(ofKind);
    QStringList kept;
    for (const QString& line : lines) {
        const QString flag = line.section(u' ', 0, 0).mid(1);
        if (!line.startsWith(u'?')) {
            kept.append(withWordsFilledIn(line, words));
        } else if (m_flags.contains(flag) || !ofKind.value(flag).isEmpty()) {
            kept.append(withWordsFilledIn(line.section(u' ', 1), words));
        }
    }
    return kept;
}

} // namespace hitbox
