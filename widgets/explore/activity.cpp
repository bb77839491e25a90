#include "widgets/explore/activity.h"

namespace hitbox {

Activity::Activity(QWidget* parent) : QWidget(parent) {}

} // namespace hitbox
