#pragma once

class QSettings;

namespace hitbox {

class KeptWork;

/// Brings what an earlier release stored into today's forms, so that no other code knows the old
/// ones. Nothing goes from its old place until it is on disk in the new.
void migrateOldSettings(QSettings& settings, KeptWork& work);

} // namespace hitbox
