#include "core/marking/checked_work.h"

#include "core/checking/report_output.h"
#include "core/projects/tokens.h"
#include "core/text/language.h"

#include <QBuffer>
#include <QCryptographicHash>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

/// Small enough that a class of them makes a file that can be mailed.
QByteArray pictureFileOf(const QImage& picture)
{
    constexpr int widest = 800;
    constexpr qsizetype largestPng = 60'000;
    if (picture.isNull()) {
        return {};
    }
    const QImage small =
        std::max(picture.width(), picture.height()) > widest
            ? picture.scaled(widest, widest, Qt::KeepAspectRatio, Qt::SmoothTransformation)
            : picture;
    const auto savedAs = [&small](const char* format) {
        QBuffer buffer;
        return small.save(&buffer, format) ? buffer.data() : QByteArray();
    };
    const QByteArray png = savedAs("png");
    const QByteArray jpeg = png.size() > largestPng ? savedAs("jpeg") : QByteArray();
    return jpeg.isEmpty() ? png : jpeg;
}

} // namespace

Text CheckedWork::Cell::place() const
{
    return file.isEmpty() ? phrase("Marking", "line %1").with(line)
                          : symbols("%1 %2", oneLine(file, 40), line);
}

QImage CheckedWork::pictureFor(const QString& criterion) const
{
    const bool isAboutStart = criterion == wordsOf(Criterion::PlayerInMiddle).id;
    return QImage::fromData(isAboutStart && !pictureOfStart.isEmpty() ? pictureOfStart : picture);
}

CheckedWork checkedWorkOf(const FileReport& file)
{
    CheckedWork work{.language = languageCode(installedLanguage()), .csvCells = checkCells(file)};
    if (!file.report) {
        work.headline = groupOf(file).toString();
        work.message = file.report.problem().toString();
        return work;
    }
    const Report& report = *file.report;
    work.headline = headlineOf(report.finding).toString();
    work.message = fullMessageOf(report).toString();
    if (report.finding == Finding::Right || report.finding == Finding::Wrong) {
        work.isRight = report.finding == Finding::Right;
    }
    work.isGame = file.project.isGame();
    const auto cellOf = [&project = file.project](const Grade& grade) {
        return CheckedWork::Cell{grade.holds,
                                 grade.fault.toString(),
                                 grade.symptom.toString(),
                                 grade.reason.toString(),
                                 project.files.size() > 1 ? grade.place.file : QString(),
                                 grade.place.line,
                                 grade.place.line > 0 ? oneLine(project.textOf(grade.place), 200)
                                                      : QString()};
    };
    for (const Criterion criterion : allCriteria) {
        work.cells.insert(wordsOf(criterion).id, cellOf(gradeOf(report, file.project, criterion)));
    }
    if (report.finding != Finding::Right && report.finding != Finding::Undecided) {
        work.cells.insert(CheckedWork::firstFault,
                          cellOf({false, groupOf(file), groupOf(file), fullMessageOf(report),
                                  file.project.lineAt(report.line)}));
    }
    if (report.game) {
        // A game that crashed at once has only an empty screen to show.
        work.picture = pictureFileOf(report.game->hasDrawn ? report.game->picture : QImage());
        work.pictureOfStart = pictureFileOf(report.game->pictureOfStart);
    }
    return work;
}

QString workIdOf(const HandIn& handIn)
{
    const QString code = handIn.project() ? handIn.project()->joined() : QString();
    const QStringList parts{handIn.name, handIn.programs.first().name, code};
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(u'\n').toUtf8(), QCryptographicHash::Sha256)
            .toHex()
            .left(20));
}

HandIn handInOfFunction(const QString& function)
{
    const Dialect dialect = guessDialect(function);
    const bool isPython = dialect == Dialect::Python;
    QString whole = function;
    if (!isPython && function.count(u'{') == function.count(u'}') + 1) {
        whole += u"\n}"_s;
    }
    static const QRegularExpression method(uR"(\A(\s*\w+\s*\([\w\s,]*\)\s*\{|[ \t]+def ))"_s);
    if (function.contains(method)) {
        whole = (isPython ? u"class Shape:\n%1"_s : u"class Shape {\n%1\n}"_s).arg(whole);
    }
    return {{}, {{{}, Project{{{whole, dialect}}}}}};
}

} // namespace hitbox
