#include "core/scene/scene.h"

#include "core/text/text.h"

namespace hitbox {

QString Shape::label() const
{
    return oneLine(name, 20);
}

Rectangle Scene::extent() const
{
    Rectangle all = world.area();
    for (const Shape& shape : shapes) {
        all = united(all, bounds(shape.figure));
    }
    return all;
}

TouchRule usualRule(const QList<Shape>& shapes)
{
    const bool rectangles =
        shapes.size() >= 2 && !isCircle(shapes[0].figure) && !isCircle(shapes[1].figure);
    return rectangles ? TouchRule::DoesNotCount : TouchRule::Counts;
}

QString freeName(const Scene& scene, const Figure& figure, int index)
{
    for (int number = index + 1;; ++number) {
        QString name = QChar(isCircle(figure) ? u'c' : u'r') + QString::number(number);
        if (std::ranges::find(scene.shapes, name, &Shape::name) == scene.shapes.end()) {
            return name;
        }
    }
}

} // namespace hitbox
