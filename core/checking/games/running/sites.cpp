#include "core/checking/games/running/sites.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

bool measuresDistance(const QString& code)
{
    static const QRegularExpression measures(
        uR"((dist|hypot|sqrt|\babs|\bmag|\bpow|afstand)\w* ?\(|\*\* ?2|(\b\w+|\([^()]+\)) ?\* ?\1)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return code.contains(measures);
}

Site::Span spanOf(const QJsonValue& json)
{
    return {json[0].toInt(), json[1].toInt()};
}

SourceLine placeOf(const QJsonValue& file, const QJsonValue& line, const QString& home)
{
    return {fileOfGame(file.toString().section(u"/project/"_s, 1), home), line.toInt()};
}

Site siteOf(const QJsonValue& json, const QString& home)
{
    const QStringList kinds{u"comparison"_s, u"call"_s, u"decision"_s, u"function"_s};
    Site site{.kind = static_cast<Site::Kind>(
                  std::max<qsizetype>(0, kinds.indexOf(json[u"kind"].toString()))),
              .place = placeOf(json[u"file"], json[u"line"], home),
              .lastLine = json[u"lastLine"].toInt(),
              .span = spanOf(json[u"span"]),
              .text = json[u"text"].toString(),
              .function = json[u"function"].toString(),
              .sign = json[u"sign"].toString(),
              .operands = {spanOf(json[u"operands"][0]), spanOf(json[u"operands"][1])}};
    for (const int answer : {0, 1}) {
        site.branches.at(answer) = spanOf(json[u"guards"][answer]);
        for (const auto& line : json[u"lines"][answer].toArray()) {
            site.lines.at(answer).append(line.toInt());
        }
    }
    return site;
}

} // namespace

QString fileOfGame(const QString& path, const QString& home)
{
    return path == unnamedFile ? QString() : QDir(u'/' + home).relativeFilePath(u'/' + path);
}

bool Site::contains(const Site& other) const
{
    return hasLine(other.place) && span.start <= other.span.start && other.span.end <= span.end;
}

bool Site::hasLine(const SourceLine& line) const
{
    return line.file == place.file && place.line <= line.line && line.line <= lastLine;
}

QString Site::operand(std::size_t index) const
{
    return text.mid(operands.at(index).start - span.start,
                    operands.at(index).end - operands.at(index).start);
}

Sites::Sites(const QString& source)
{
    static const QRegularExpression assignment(uR"(\b(\w+) *= *([^=\n]{4,200}))"_s);
    for (const auto& match : assignment.globalMatch(source)) {
        if (measuresDistance(match.captured(2))) {
            m_distances.insert(match.captured(1));
        }
    }
}

void Sites::add(const QJsonObject& json, const QString& home)
{
    // A module that is loaded in the middle of a game is told about again after each restore.
    const QJsonArray sites = json[u"sites"].toArray();
    const QJsonValue first = sites.at(0);
    const QString key = first[u"file"].toString() + QString::number(first[u"line"].toInt());
    if (!m_files.contains(key)) {
        m_files.insert(key);
        for (const QJsonValue site : sites) {
            m_all.append(siteOf(site, home));
        }
    }
    for (const auto& name : json[u"used"].toArray()) {
        m_used.insert(name.toString());
    }
    const QJsonObject named = json[u"named"].toObject();
    for (const QString& name : named.keys()) {
        m_named.insert(name, placeOf(named[name][0], named[name][1], home));
    }
}

std::optional<SourceLine> Sites::whereNamed(const QString& function) const
{
    return m_named.contains(function) ? std::optional(m_named[function]) : std::nullopt;
}

const Site& Sites::operator[](int number) const
{
    static const Site none;
    return number >= 0 && number < count() ? m_all.at(number) : none;
}

QList<int> Sites::partsOf(int decision) const
{
    QList<int> parts;
    for (int next = decision + 1; next < count() && (*this)[decision].contains(m_all[next]);
         ++next) {
        if (m_all[next].kind == Site::Kind::Comparison || m_all[next].kind == Site::Kind::Call) {
            parts.append(next);
        }
    }
    return parts;
}

bool Sites::comparesDistance(int comparison) const
{
    const Site& site = (*this)[comparison];
    return site.isOrdering() && (measuresDistance(site.text) || site.operand(0).contains(u"dist") ||
                                 m_distances.intersects({site.operand(0), site.operand(1)}));
}

bool Sites::looksLikeTest(int decision) const
{
    static const QRegularExpression fixed(
        uR"(^[-+*/ ().\d]*([\w.]*(width|height)|[A-Z_]+)?[-+*/ ().\d]*$)"_s);
    static const QRegularExpression difference(uR"([\w\])] *- *\(?[a-z])"_s);
    int edges = 0;
    for (const int number :
         (*this)[decision].kind == Site::Kind::Decision ? partsOf(decision) : QList<int>()) {
        const Site& part = m_all[number];
        if (part.kind == Site::Kind::Call || comparesDistance(number)) {
            return true;
        }
        const bool hasTwoThings =
            (!part.operand(0).contains(fixed) && !part.operand(1).contains(fixed)) ||
            (part.operand(0).contains(difference) && !part.operand(0).contains(fixed));
        edges += part.isOrdering() && hasTwoThings ? 1 : 0;
    }
    return edges >= 2;
}

SourceLine Sites::testAt(const SourceLine& line, const QString& text) const
{
    constexpr int mostLinesAhead = 12;
    const auto compares = [this](int number) {
        return m_all[number].kind == Site::Kind::Decision &&
               std::ranges::any_of(partsOf(number), [this](int part) {
                   return m_all[part].isOrdering() || m_all[part].kind == Site::Kind::Call;
               });
    };
    std::optional<SourceLine> called;
    std::optional<SourceLine> ahead;
    int end = line.line + mostLinesAhead;
    for (int number = 0; number < count(); ++number) {
        const Site& site = m_all[number];
        const bool isAhead = site.place.file == line.file && site.place.line > line.line;
        if (site.kind == Site::Kind::Function) {
            const int lastOfOwn = site.hasLine(line) ? site.lastLine : end;
            end = std::min(end, isAhead ? site.place.line : lastOfOwn);
        } else if (site.hasLine(line)) {
            return line;
        } else if (!ahead && isAhead && site.place.line <= end && compares(number)) {
            ahead = site.place;
        } else if (!called && !site.function.isEmpty() && looksLikeTest(number) &&
                   text.contains(site.function + u'(')) {
            called = site.place;
        }
    }
    return called.value_or(ahead.value_or(line));
}

Sites::Use Sites::useOf(const QString& function) const
{
    static const QRegularExpression calledByLibrary(
        uR"(^(|draw|update|setup|preload|constructor|__\w+__|on_?\w+|(key|mouse|touch|window|double|device)[A-Z]\w+)$)"_s);
    const bool callsByText = m_used.intersects({u"getattr"_s, u"eval"_s, u"exec"_s, u"globals"_s});
    if (m_used.contains(function) || function.contains(calledByLibrary) || callsByText) {
        return Use::Used;
    }
    return m_named.contains(function) ? Use::OnlyNamed : Use::Unused;
}

} // namespace hitbox::games
