#include "core/checking/tutor/typos.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using WordPairs = QList<std::pair<QString, QString>>;

const WordPairs& axisWords()
{
    static const WordPairs words{{u"x"_s, u"y"_s}, {u"X"_s, u"Y"_s}};
    return words;
}

/// In the three languages of the learners.
const WordPairs& sizeWords()
{
    static const WordPairs words{
        {u"width"_s, u"height"_s},   {u"Width"_s, u"Height"_s}, {u"breedte"_s, u"hoogte"_s},
        {u"largura"_s, u"altura"_s}, {u"w"_s, u"h"_s},          {u"W"_s, u"H"_s}};
    return words;
}

class TypoFinder {
public:
    TypoFinder(const QString& source, qsizetype start, qsizetype end)
        : m_source(source), m_stretch(source.sliced(start, end - start)), m_start(start)
    {
    }

    /// One edit for each replacement of each match.
    template <typename Replacements>
    QList<QList<Edit>> each(const QString& pattern, const Replacements& replacementsOf) const
    {
        QList<QList<Edit>> all;
        for (const auto& match : QRegularExpression(pattern).globalMatch(m_stretch)) {
            for (const QString& text : replacementsOf(match)) {
                all.append(
                    {Edit{m_start + match.capturedStart(), m_start + match.capturedEnd(), text}});
            }
        }
        return all;
    }

    bool has(const QString& name) const
    {
        return m_source.contains(
            QRegularExpression(u"\\b%1\\b"_s.arg(QRegularExpression::escape(name))));
    }

    /// The names that come of exchanging one of these words in it for its partner.
    QStringList exchanged(const QString& name, const WordPairs& words) const
    {
        QStringList others;
        for (const auto& [one, other] : words) {
            for (const auto& [from, to] : {std::pair{one, other}, {other, one}}) {
                for (qsizetype at = name.indexOf(from); at >= 0; at = name.indexOf(from, at + 1)) {
                    if (const QString changed = QString(name).replace(at, from.size(), to);
                        has(changed)) {
                        others.append(changed);
                    }
                }
            }
        }
        return others;
    }

    /// The sizes that go with a coordinate such as ship.x.
    QStringList withSize(const QString& owner, bool isAcross) const
    {
        QStringList sums;
        for (const auto& [width, height] : sizeWords()) {
            if (const QString size = isAcross ? width : height;
                m_source.contains(QRegularExpression(uR"(\.%1\b)"_s.arg(size)))) {
                sums.append(u"%1.%2 + %1.%3"_s.arg(owner, isAcross ? u"x"_s : u"y"_s, size));
            }
        }
        return sums;
    }

    /// What else is drawn or tested, as far as its fields show that.
    QStringList ownersBesides(const QString& owner) const
    {
        QStringList owners;
        for (const auto& match :
             QRegularExpression(uR"(\b([a-zA-Z]\w*)\.(x|y|rect|colliderect)\b)"_s)
                 .globalMatch(m_stretch + m_source)) {
            owners.append(match.captured(1));
        }
        owners.removeDuplicates();
        owners.removeAll(owner);
        return owners.mid(0, 2);
    }

private:
    const QString& m_source;
    QString m_stretch;
    qsizetype m_start;
};

/// A learner who makes such a slip often makes it throughout the line.
QList<QList<Edit>> alsoAllAtOnce(QList<QList<Edit>> singles)
{
    QList<Edit> all;
    for (const QList<Edit>& edits : std::as_const(singles)) {
        all += edits;
    }
    return all.size() > 1 ? singles << all : singles;
}

} // namespace

QList<QList<Edit>> editsFor(Typo typo, const QString& source, qsizetype start, qsizetype end,
                            bool isPython)
{
    using Match = const QRegularExpressionMatch&;
    const TypoFinder find(source, start, end);
    const QString name = uR"(\b[a-zA-Z_]\w*)"_s;
    switch (typo) {
    case Typo::ReversedSign:
        return find.each(u"(?<!=)[<>]"_s, [](Match sign) {
            return QStringList{sign.captured() == u"<" ? u">"_s : u"<"_s};
        });
    case Typo::WrongJoin: {
        const auto [both, either] =
            isPython ? std::pair{u"and"_s, u"or"_s} : std::pair{u"&&"_s, u"||"_s};
        return alsoAllAtOnce(find.each(isPython ? uR"(\bor\b)"_s : uR"(\|\|)"_s,
                                       [both = both](Match) { return QStringList{both}; })) +
               find.each(isPython ? uR"(\band\b)"_s : u"&&"_s,
                         [either = either](Match) { return QStringList{either}; });
    }
    case Typo::XForY:
        return find.each(name,
                         [&](Match word) { return find.exchanged(word.captured(), axisWords()); });
    case Typo::WidthForHeight:
        return find.each(name,
                         [&](Match word) { return find.exchanged(word.captured(), sizeWords()); });
    case Typo::WrongOwner:
        return find.each(name + uR"((?=\.(x|y|rect|colliderect)\b))"_s,
                         [&](Match owner) { return find.ownersBesides(owner.captured()); });
    case Typo::SwappedArguments:
        // The second and third of four, as in dist(x1, x2, y1, y2), or the first two.
        return find.each(uR"((?<=, )([\w.]+), ([\w.]+)(?=,))"_s, [](Match two) {
            return QStringList{two.captured(2) + u", "_s + two.captured(1)};
        }) + find.each(uR"((?<=\()([\w.]+), ([\w.]+)(?=[,)]))"_s, [](Match two) {
            return QStringList{two.captured(2) + u", "_s + two.captured(1)};
        });
    case Typo::MissingSize:
        return find.each(uR"(\b([\w.]+)\.([xy])\b(?! *[-+]))"_s, [&](Match place) {
            return find.withSize(place.captured(1), place.captured(2) == u"x");
        });
    case Typo::MissingAbs:
        return alsoAllAtOnce(find.each(
            uR"((?<![\w.\]])(?|\(([\w.\[\]]+ ?- ?[\w.\[\]]+)\)|([\w.\[\]]+ ?- ?[\w.\[\]]+))(?= ?<))"_s,
            [&](Match difference) {
                return QStringList{
                    (isPython ? u"abs(%1)"_s : u"Math.abs(%1)"_s).arg(difference.captured(1))};
            }));
    case Typo::Doubled:
        return alsoAllAtOnce(find.each(uR"(([\w.]+) ?(?<!\*)\* ?2\b)"_s, [](Match product) {
            return QStringList{product.captured(1)};
        }));
    case Typo::MissingCall:
        return find.each(name + uR"((?= *(;|\)|:|#|$)))"_s,
                         [](Match word) { return QStringList{word.captured() + u"()"_s}; });
    }
    return {};
}

} // namespace hitbox
