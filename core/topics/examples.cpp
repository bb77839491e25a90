#include "core/topics/examples.h"

#include "core/topics/code/course.h"
#include "core/topics/pair_table.h"

namespace hitbox {

Scene Example::scene() const
{
    Scene scene;
    scene.world = {200, 200};
    for (const AnyFigure& figure : {first, second}) {
        scene.shapes.append({freeName(scene, figure, scene.count()), figure});
    }
    if (entryOf(kind()).secondIsMouse) {
        scene.shapes.last().name = phrase("Example", "mouse").toString();
    }
    scene.rule = usualRule(scene.shapes);
    return scene;
}

QList<Example> examples()
{
    QList<Example> all;
    for (const PairEntry& entry : pairTable()) {
        all += entry.examples;
    }
    return all;
}

Scene underCourseRule(Scene scene)
{
    scene.rule = installedCourse().rule.value_or(scene.rule);
    return scene;
}

Scene startingScene(PairKind kind)
{
    return entryOf(kind).start.scene();
}

} // namespace hitbox
