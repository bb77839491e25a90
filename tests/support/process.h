#pragma once

#include <QStringList>

namespace hitbox::test {

struct Outcome {
    int status = -1; ///< −1 if the program did not start, crashed or hung.
    QString out;
    QString error;
};

/// Runs a program to its end, with no display, in English.
Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input = {});

/// The real hitbox-lab.
Outcome runLab(const QStringList& arguments);

} // namespace hitbox::test
