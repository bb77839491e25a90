#pragma once

#include "app/command.h"
#include "core/topics/topic.h"

namespace hitbox {

/// What a subcommand explains: a scene's first two shapes, under the topic that --topic names.
struct Subject {
    PairIndex pair;
    Topic topic;
};

void addTopicOption(Command& command);
/// Command::parse, which also refuses a topic that does not exist.
std::optional<Status> parseWithTopic(Command& command, const QStringList& arguments);
Result<Subject> subjectOf(const Scene& scene, const QString& topicId);

} // namespace hitbox
