#include "app/command.h"

#include <QApplication>

#include <span>

using namespace Qt::StringLiterals;
using namespace hitbox;

namespace {

template <typename Application>
int run(int argc, char** argv, Status (*command)(const QStringList&), bool isSubcommand)
{
    const Application application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    if (isSubcommand) {
        arguments.removeAt(1);
    }
    return static_cast<int>(command(arguments));
}

bool onlyAsksForText(std::span<char*> arguments)
{
    return std::ranges::any_of(arguments, [](std::string_view argument) {
        return argument == "--help" || argument == "-h" || argument == "--version";
    });
}

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#else
    return true;
#endif
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(u"hitbox-lab"_s);
    QCoreApplication::setApplicationName(u"hitbox-lab"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(HITBOX_VERSION));

    // The kind of application is chosen first, because only the window may need a display.
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    const std::string_view first = argc > 1 ? arguments[1] : "";
    if (first == "explain") {
        return run<QCoreApplication>(argc, argv, explainCommand, true);
    }
    const bool paints = std::ranges::any_of(arguments, [](std::string_view each) {
        return each.starts_with("--pictures") || each.starts_with("--feedback");
    });
    if (first == "check" && !paints) {
        return run<QCoreApplication>(argc, argv, checkCommand, true);
    }
    if (first == "run") {
        return run<QCoreApplication>(argc, argv, runCommand, true);
    }
    if (first == "export" || first == "worksheet" || first == "check") {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
        qputenv("QT_QPA_PLATFORM", "offscreen"); // Fonts need a platform, but not a display.
#endif
        const auto writer = first == "export" ? exportCommand : worksheetCommand;
        return run<QGuiApplication>(argc, argv, first == "check" ? checkCommand : writer, true);
    }
#if defined(Q_OS_WIN) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "windows:darkmode=2"); // Or the system's palette is never dark.
    }
#endif
    if (onlyAsksForText(arguments) || !hasDisplay()) {
        return run<QCoreApplication>(argc, argv, windowCommand, false);
    }
    return run<QApplication>(argc, argv, windowCommand, false);
}
