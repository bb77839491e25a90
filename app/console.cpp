#include "app/console.h"

#ifdef Q_OS_WIN
#include <qt_windows.h>
#else
#include <QTextStream>
#endif

namespace hitbox {

void writeTo(Stream stream, const QString& text)
{
#ifdef Q_OS_WIN
    const DWORD which = stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE;
    if (GetFileType(GetStdHandle(which)) == FILE_TYPE_UNKNOWN) {
        AttachConsole(ATTACH_PARENT_PROCESS); // A windowed program starts without one.
    }
    HANDLE handle = GetStdHandle(which);
    DWORD count = 0;
    if (GetConsoleMode(handle, &count)) {
        WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &count, nullptr);
    } else {
        const QByteArray bytes = text.toUtf8();
        WriteFile(handle, bytes.constData(), static_cast<DWORD>(bytes.size()), &count, nullptr);
    }
#else
    QTextStream(stream == Stream::Output ? stdout : stderr) << text;
#endif
}

} // namespace hitbox
