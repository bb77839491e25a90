#pragma once

#include "core/checking/functions/judging/found_test.h"
#include "core/checking/functions/syntax/reading.h"
#include "core/checking/tutor/advice.h"

#include <QJsonArray>

namespace hitbox {

/// The expressions whose values a trace needs, each before those within it.
QList<Node> nodesToNote(const SourceOutline& outline, const Routine& routine);

/// From the notes that the real engine made of those in one call.
Trace traceOfCall(const Routine& routine, const QList<Node>& noted, const QJsonArray& notes);

/// Of a lifted test, with the second shape moved this far from its place in the test's scene.
Trace traceOf(const FoundTest& test, Point moved);

} // namespace hitbox
