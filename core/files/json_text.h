#pragma once

#include "core/text/result.h"

#include <QJsonObject>

namespace hitbox {

/// Parses one JSON object that a person may have typed. A problem names its line in plain words.
/// A key that stands twice in one object, in any letter case, is refused as ambiguous.
Result<QJsonObject> parseJsonObject(QString text);

/// One value as JSON on one line.
QString toJsonText(const QJsonValue& value);

} // namespace hitbox
