#pragma once

#include <QMap>
#include <QString>

namespace hitbox::test {

/// By name, with slashes.
using Files = QMap<QString, QByteArray>;

/// One of tests/projects, with `prefix` before each name.
Files sampleProject(const QString& name, const QString& prefix = {});
/// A sketch for the assignment `dodge`, which is right unless `from` is changed into `to`.
QByteArray dodgeSketch(const QByteArray& from = {}, const QByteArray& to = {});

void writeFolder(const QString& path, const Files& files);
QByteArray zipOf(const Files& files);

} // namespace hitbox::test
