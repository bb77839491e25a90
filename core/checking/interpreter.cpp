#include "core/checking/interpreter.h"

#include "core/checking/confinement.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

constexpr std::chrono::seconds
    patience(4); // A driver answers within two, unless a call never ends.
constexpr qint64 longestReply = 1 << 20;

struct Launch {
    QString program; ///< Empty if there is none.
    QStringList arguments;
    QStringList readable;
};

QString driverSource(const QString& name)
{
    QFile file(u":/drivers/"_s + name);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

QString findProgram(const char* variable, const QStringList& names, const QStringList& firstPlaces)
{
    if (qEnvironmentVariableIsSet(variable)) {
        return QStandardPaths::findExecutable(qEnvironmentVariable(variable));
    }
    for (const QStringList& places : {firstPlaces, QStringList()}) {
        for (const QString& name : names) {
            if (QString path = QStandardPaths::findExecutable(name, places); !path.isEmpty()) {
                return path;
            }
        }
    }
    return {};
}

Launch findPython()
{
    // What is on the path may be a launcher script, which could not start Python once confined.
    QProcess asked;
    asked.start(
        findProgram("HITBOX_PYTHON", {u"python3"_s, u"python"_s}, {u"/usr/bin"_s}),
        {u"-I"_s, u"-S"_s, u"-c"_s,
         u"import os, sys; print(os.path.realpath(sys.executable)); print(sys.base_prefix)"_s});
    asked.waitForFinished();
    const QStringList lines = QString::fromLocal8Bit(asked.readAllStandardOutput())
                                  .remove(u'\r')
                                  .split(u'\n', Qt::SkipEmptyParts);
    if (lines.size() != 2) {
        return {};
    }
    return {lines[0],
            {u"-I"_s, u"-S"_s, u"-B"_s, u"-X"_s, u"utf8"_s, u"-c"_s, driverSource(u"driver.py"_s)},
            {lines[0], lines[1] + u"/lib"_s}};
}

Launch findQuickJs()
{
    const QDir home(QCoreApplication::applicationDirPath());
    const QString program =
        findProgram("HITBOX_QJS", {u"qjs"_s}, {home.path(), home.filePath(u"../quickjs"_s)});
    return {
        program,
        {u"--std"_s, u"--memory-limit"_s, u"268435456"_s, u"-e"_s, driverSource(u"driver.js"_s)},
        {program}};
}

const Launch& launchOf(Dialect dialect)
{
    if (dialect == Dialect::Python) {
        static const Launch python = findPython();
        return python;
    }
    static const Launch script = findQuickJs();
    return script;
}

} // namespace

Text missingInterpreter(Dialect dialect)
{
    if (!launchOf(dialect).program.isEmpty()) {
        return {};
    }
    return dialect == Dialect::Python
               ? phrase("Check",
                        "Checking Python needs Python 3, which was not found on this computer.")
               : phrase(
                     "Check",
                     "Checking JavaScript needs QuickJS (qjs), which was not found on this computer.");
}

Interpreter::Interpreter(Dialect dialect, const std::atomic_bool& cancelled)
    : m_process(std::make_unique<QProcess>()), m_cancelled(cancelled)
{
    const Launch& launch = launchOf(dialect);
    QProcessEnvironment environment;
    environment.insert(u"SystemRoot"_s,
                       qEnvironmentVariable("SystemRoot")); // All that Windows needs.
    m_process->setProcessEnvironment(environment);
    m_process->setStandardErrorFile(QProcess::nullDevice());
    m_process->setWorkingDirectory(QDir::rootPath());
    const Confinement confinement(launch.readable);
#ifdef Q_OS_UNIX
    m_process->setChildProcessModifier([&confinement] { confinement.apply(); });
#endif
    m_process->start(launch.program, launch.arguments);
    m_process->waitForStarted();
}

Interpreter::~Interpreter()
{
    endWith({});
}

QJsonObject Interpreter::request(const QJsonObject& message)
{
    if (isRunning()) {
        m_process->write(QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n');
    }
    const QDeadlineTimer deadline(patience);
    while (!m_process->canReadLine()) {
        if (m_process->bytesAvailable() > longestReply) {
            return endWith(u"TooMuchOutput"_s);
        }
        if (!isRunning()) {
            return endWith(u"SystemExit"_s);
        }
        if (m_cancelled || deadline.hasExpired()) {
            return endWith(u"NeverEnds"_s);
        }
        m_process->waitForReadyRead(20);
    }
    const QJsonObject reply = QJsonDocument::fromJson(m_process->readLine()).object();
    return reply.isEmpty() ? endWith(u"TooMuchOutput"_s) : reply;
}

bool Interpreter::isRunning() const
{
    return m_process->state() != QProcess::NotRunning;
}

QJsonObject Interpreter::endWith(const QString& error)
{
    if (isRunning()) {
        m_process->kill();
        m_process->waitForFinished();
    }
    m_process->close();
    return {{u"error"_s, error}};
}

} // namespace hitbox
