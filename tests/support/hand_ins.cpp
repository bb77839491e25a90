#include "tests/support/hand_ins.h"

#include "tests/support/samples.h"

#include <QDir>
#include <QTemporaryDir>

#include <zip.h>

using namespace Qt::StringLiterals;

namespace hitbox::test {

Files sampleProject(const QString& name, const QString& prefix)
{
    Files files;
    for (const QFileInfo& file :
         QDir(sourcePath(u"tests/projects/"_s + name)).entryInfoList(QDir::Files)) {
        files[prefix + file.completeBaseName()] = contentsOf(file.filePath());
    }
    return files;
}

QByteArray dodgeSketch(const QByteArray& from, const QByteArray& to)
{
    QByteArray sketch = R"(let player = {x: 200, y: 150, radius: 15};
let balls = [];
function setup() {
  createCanvas(400, 300);
  for (let i = 0; i < 4; i++) {
    balls.push({x: 70 + 80 * i, y: 60, radius: 12, vx: 1 + i});
  }
}
function draw() {
  background(220);
  if (keyIsDown(LEFT_ARROW)) player.x -= 3;
  if (keyIsDown(RIGHT_ARROW)) player.x += 3;
  if (keyIsDown(UP_ARROW)) player.y -= 3;
  if (keyIsDown(DOWN_ARROW)) player.y += 3;
  circle(player.x, player.y, 2 * player.radius);
  for (const ball of balls) {
    ball.x += ball.vx;
    if (ball.x < 0 || ball.x > width) ball.vx *= -1;
    circle(ball.x, ball.y, 2 * ball.radius);
  }
  for (const ball of balls) {
    if (dist(ball.x, ball.y, player.x, player.y) <= ball.radius + player.radius) {
      noLoop();
    }
  }
}
)";
    return from.isEmpty() ? sketch : sketch.replace(from, to);
}

void writeFolder(const QString& path, const Files& files)
{
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        const QString file = path + u'/' + name;
        QDir().mkpath(QFileInfo(file).path());
        if (!name.endsWith(u'/')) {
            writeFile(file, bytes);
        }
    }
}

QByteArray zipOf(const Files& files)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(u"made.zip"_s);
    zip_t* zip = zip_open(path.toUtf8().constData(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : files.asKeyValueRange()) {
        zip_file_add(
            zip, name.toUtf8().constData(),
            zip_source_buffer(zip, bytes.constData(), static_cast<zip_uint64_t>(bytes.size()), 0),
            ZIP_FL_ENC_UTF_8);
    }
    zip_close(zip);
    return contentsOf(path);
}

} // namespace hitbox::test
