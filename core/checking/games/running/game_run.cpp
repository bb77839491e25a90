#include "core/checking/games/running/game_run.h"

#include "core/checking/games/running/painting.h"
#include "core/files/picture_file.h"
#include "core/projects/assets.h"
#include "core/projects/file_names.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

constexpr Work workToStart = 10 * workPerSecond;
constexpr Work workForOneFrame = 2 * workPerSecond;
constexpr Work workForEachMore = workPerSecond / 5;
/// What a restore, a frame and a draw cost the lab itself.
constexpr Work workOutsideEngine = workPerSecond / 1000;
constexpr Work workToReadOne = workPerSecond / 200'000;

QString preparationFor(const Project& project, Library library)
{
    if (library == Library::P5) {
        return usesSecondP5(project) ? u"p5-2"_s : u"p5-1"_s;
    }
    return library == Library::PygameZero ? u"hitbox.pygame_zero"_s : keywordOf(library);
}

/// A script that comes without its page is given the canvases that it asks for.
QString pageFor(const Project& project, Library library)
{
    static const QRegularExpression asked(
        uR"((?:getElementById\(['"]|querySelector\(['"]#?)([\w-]+))"_s);
    if (project.files.value(0).isPage()) {
        return project.files.first().text;
    }
    const auto match = asked.match(library == Library::Canvas ? project.joined() : QString());
    return match.hasMatch() ? u"<canvas id='%1' width='800' height='600'>"_s.arg(match.captured(1))
                            : QString();
}

} // namespace

GameRun::GameRun(const Project& project, const std::atomic_bool& cancelled)
    : GameRun(project, assetsOf(project), cancelled)
{
}

GameRun::GameRun(const Project& project, const QMap<QString, QByteArray>& files,
                 const std::atomic_bool& cancelled)
    : m_library(libraryOf(project).value_or(Library::Canvas)),
      m_home(project.start.section(u'/', 0, -2)), m_engine(project.dialect(), cancelled),
      m_reader(files), m_sites(project.joined())
{
    // The code is told only a picture's size, and the lab does the painting.
    QMap<QString, QByteArray> mounted = files;
    QJsonObject pictures;
    for (auto&& [name, bytes] : mounted.asKeyValueRange()) {
        if (const QSize size =
                isPictureName(name) ? pictureSizeOf(std::exchange(bytes, {})) : QSize();
            size.isValid()) {
            pictures[name] = QJsonArray{size.width(), size.height()};
        }
    }
    const auto pathOf = [&](const SourceFile& file) {
        // Python imports "ball (1).py" as ball.
        const QString name =
            file.dialect == Dialect::Python && file.name != project.files.last().name
                ? nameAsMeant(file.name)
                : file.name;
        return name.isEmpty() ? unnamedFile.toString()
                              : QDir::cleanPath(u"./"_s + m_home + u'/' + name);
    };
    QJsonArray scripts;
    for (const SourceFile& script : project.scripts()) {
        scripts.append(QJsonArray{pathOf(script), script.text});
        mounted[pathOf(script)] = script.text.toUtf8();
    }
    m_engine.setFiles(mounted);
    m_engine.restartPrepared({{u"prepare"_s, preparationFor(project, m_library)}});
    m_setting = {{u"library"_s, keywordOf(m_library)},
                 {u"folder"_s, m_home},
                 {u"scripts"_s, scripts},
                 {u"pictures"_s, pictures},
                 {u"page"_s, pageFor(project, m_library)},
                 {u"collide2d"_s, m_library == Library::P5 && usesCollide2d(project)}};
}

Played GameRun::play(const QList<Step>& steps)
{
    QJsonArray given;
    for (const Step& step : steps) {
        given.append(step.toJson());
    }
    QJsonObject request{{u"steps"_s, given}};
    Work mostWork = workForOneFrame + steps.size() * workForEachMore;
    if (!m_setting.isEmpty()) {
        request[u"play"] = std::exchange(m_setting, {});
        mostWork += workToStart;
    }
    const EngineReply reply = exchange(request, mostWork);
    Played played{.error = reply.error};
    for (const QJsonValue part : reply.parts) {
        const QJsonObject json = part[u"frame"].toObject();
        if (!json.isEmpty() && played.frames.size() < steps.size()) {
            Frame& frame = played.frames.emplace_back(Frame::fromJson(json));
            frame.draws = withLayersOpened(m_reader.read(json[u"draws"].toArray()), frame.size);
            m_work +=
                (frame.draws.size() + frame.trace.size() + frame.variables.size()) * workToReadOne;
        }
    }
    m_framesPlayed += played.frames.size();
    if (played.error && played.error->line > 0) {
        played.error->file = fileOfGame(played.error->file, m_home);
    }
    return played;
}

QList<Variable> GameRun::look()
{
    const EngineReply reply =
        exchange({{u"steps"_s, QJsonArray{QJsonObject{{u"look"_s, true}}}}}, workForOneFrame);
    return Variable::fromJson(reply.parts.at(0)[u"variables"]);
}

void GameRun::restore(const EngineSnapshot& snapshot)
{
    m_engine.restore(snapshot);
    m_work += workOutsideEngine;
}

/// The driver may break off to ask for pixels. That goes on until its reply is whole.
EngineReply GameRun::exchange(QJsonObject request, Work mostWork)
{
    request[u"epoch"] = m_reader.epoch();
    request[u"serial"] = ++m_serial;
    EngineReply whole;
    while (!request.isEmpty()) {
        const EngineReply reply = m_engine.ask(std::exchange(request, {}), mostWork - whole.work);
        whole.work += reply.work + workOutsideEngine;
        whole.error = reply.error;
        for (const QJsonValue part : reply.parts) {
            takeNote(part.toObject());
            whole.parts.append(part);
            if (part[u"pixels"].isArray() && !reply.error) {
                request = pixelsFor(part[u"pixels"].toArray());
            }
        }
    }
    m_work += whole.work;
    return whole;
}

void GameRun::takeNote(const QJsonObject& part)
{
    constexpr qsizetype mostNames = 50;
    if (part.contains(u"picture")) {
        m_reader.addPicture(part[u"picture"].toArray());
    } else if (part.contains(u"sites")) {
        m_sites.add(part, m_home);
    }
    for (const auto& [names, field] : {std::pair{&m_missing, u"missing"_s}, {&m_gaps, u"gap"_s}}) {
        const QString name = oneLine(part[field].toString(), 60);
        if (!name.isEmpty() && !names->contains(name) && names->size() < mostNames) {
            names->append(name);
        }
    }
}

QJsonObject GameRun::pixelsFor(const QJsonArray& question) const
{
    constexpr int longestSide = 4096;
    const auto texture = m_reader.picture(question.at(0));
    const QRect area(question.at(1).toInt(), question.at(2).toInt(),
                     std::clamp(question.at(3).toInt(), 0, longestSide),
                     std::clamp(question.at(4).toInt(), 0, longestSide));
    const QImage image = texture && !area.isEmpty()
                             ? imageOf(*texture).copy(area).convertToFormat(QImage::Format_RGBA8888)
                             : QImage();
    const QByteArray bytes(reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes());
    return {{u"pixels"_s,
             QString::fromLatin1(
                 bytes.leftJustified(qsizetype{4} * area.width() * area.height(), '\0').toHex())}};
}

} // namespace hitbox::games
