#include "tests/support/samples.h"

#include <QDirIterator>
#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox::test;

namespace {

/// From the bottom up. The folders of one layer are siblings, which know nothing of each other.
const QList<QStringList>& layers()
{
    static const QList<QStringList> all{
        {u"core/geometry"_s},
        {u"core/text"_s},
        {u"core/scene/kinds"_s},
        {u"core/scene"_s, u"core/mistakes"_s},
        {u"core/topics/code"_s},
        {u"core/topics"_s},
        {u"core/topics/parts"_s},
        {u"core/topics/pairs"_s},
        {u"core/activities"_s},
        {u"core/files"_s},
        {u"core/projects"_s, u"core/programs"_s},
        {u"core/engine/child"_s, u"core/engine/guest"_s},
        {u"core/engine"_s},
        {u"core/checking/functions/syntax"_s},
        {u"core/checking/functions/lifting"_s},
        {u"core/checking/functions/judging"_s},
        {u"core/checking/games/running"_s, u"core/checking/tutor"_s},
        {u"core/checking/games/experiments"_s},
        {u"core/checking/games"_s},
        {u"core/checking/rules"_s},
        {u"core/checking"_s, u"core/learning"_s},
        {u"core/marking"_s},
        {u"widgets/look"_s},
        {u"widgets/model"_s},
        {u"widgets/canvas"_s},
        {u"widgets/panel"_s},
        {u"widgets/export"_s},
        {u"widgets/workbench"_s},
        {u"widgets/own_game"_s, u"widgets/editor"_s, u"widgets/stage"_s, u"widgets/motion"_s},
        {u"widgets/explore"_s, u"widgets/play"_s, u"widgets/check"_s, u"widgets/teach"_s,
         u"widgets/learn"_s},
        {u"widgets/shell"_s},
        {u"app"_s}};
    return all;
}

QString folderOf(const QString& path)
{
    return path.section(u'/', 0, -2);
}

/// −1 for a folder that is in none.
qsizetype layerOf(const QString& path)
{
    const auto found = std::ranges::find_if(
        layers(), [&](const QStringList& layer) { return layer.contains(folderOf(path)); });
    return found == layers().end() ? -1 : found - layers().begin();
}

/// The checker's inner folders are reached through the headers in core/checking itself.
bool staysOutOfTheChecker(const QString& file, const QString& header)
{
    const bool highlightsOrReads =
        header.startsWith(u"core/checking/functions/syntax/") &&
        (file.startsWith(u"widgets/check/") || file.startsWith(u"widgets/editor/"));
    return !folderOf(header).startsWith(u"core/checking/") || file.startsWith(u"core/checking/") ||
           highlightsOrReads;
}

bool mayInclude(const QString& file, const QString& include)
{
    const QString header = include.sliced(1);
    // The guest is built apart, and names its own headers by themselves.
    if (folderOf(file) == u"core/engine/guest" || header.startsWith(u"packaging/engines/")) {
        return file.startsWith(u"core/engine/") && !header.startsWith(u"core/") &&
               !header.startsWith(u'Q');
    }
    if (include.startsWith(u'"')) {
        const bool below = layerOf(header) >= 0 && layerOf(header) < layerOf(file);
        return (below || folderOf(header) == folderOf(file)) && staysOutOfTheChecker(file, header);
    }
    if (!header.startsWith(u'Q', Qt::CaseInsensitive) || header == u"queue" ||
        !file.startsWith(u"core/") || file == u"core/files/picture_file.cpp" ||
        file == u"core/scene/stock_pictures.cpp" ||
        file == u"core/checking/assignment_trials.cpp" ||
        file.startsWith(u"core/checking/games/")) {
        return true;
    }
    const QString qtCore = QLibraryInfo::path(QLibraryInfo::HeadersPath) + u"/QtCore/"_s;
    return !file.startsWith(u"core/geometry") && !file.startsWith(u"core/engine/child/") &&
           (header.startsWith(u"QtConcurrent") || QFile::exists(qtCore + header));
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private slots:
    void theRuleRefusesWhatItShould()
    {
        QVERIFY(!mayInclude(u"core/scene/a.h"_s, u"\"core/topics/b.h"_s));
        QVERIFY(!mayInclude(u"core/scene/a.h"_s, u"\"../topics/b.h"_s));
        QVERIFY(!mayInclude(u"core/learning/a.h"_s, u"\"core/checking/attempt.h"_s));
        QVERIFY(
            !mayInclude(u"core/learning/a.h"_s, u"\"core/checking/functions/judging/probes.h"_s));
        QVERIFY(!mayInclude(u"widgets/play/a.h"_s, u"\"widgets/explore/explore.h"_s));
        QVERIFY(!mayInclude(u"app/a.h"_s, u"\"core/checking/functions/judging/probes.h"_s));
        QVERIFY(!mayInclude(u"core/scene/a.h"_s, u"<QColor"_s));
        QVERIFY(!mayInclude(u"core/geometry/a.h"_s, u"<QString"_s));
        QVERIFY(!mayInclude(u"core/engine/child/a.h"_s, u"<QString"_s));
    }

    void noIncludePointsUpwards()
    {
        const QRegularExpression include(u"#\\s*include\\s*([\"<][^\">]+)"_s);
        int files = 0;
        for (const QString& top : {u"app"_s, u"core"_s, u"widgets"_s}) {
            QDirIterator sources(sourcePath(top), {u"*.h"_s, u"*.cpp"_s}, QDir::Files,
                                 QDirIterator::Subdirectories);
            while (sources.hasNext()) {
                const QString file = QDir(sourcePath({})).relativeFilePath(sources.next());
                QVERIFY2(layerOf(file) >= 0, qPrintable(file + u" is in no layer"_s));
                for (const auto& match :
                     include.globalMatch(QString::fromUtf8(contentsOf(sources.filePath())))) {
                    QVERIFY2(mayInclude(file, match.captured(1)),
                             qPrintable(file + u": "_s + match.captured()));
                }
                ++files;
            }
        }
        QVERIFY(files > 50);
    }
};

QTEST_GUILESS_MAIN(LayeringTest)
#include "layering_test.moc"
