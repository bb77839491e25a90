#include "core/files/scene_file.h"
#include "core/learning/keyword.h"
#include "core/learning/lesson_file.h"
#include "core/scene/field.h"

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

QString lessonLine(const Keyword& keyword, const QString& value)
{
    const QString words = oneLine(value, wordingLimit);
    return words.isEmpty() ? QString() : keyword.spelling() + u": "_s + words + u'\n';
}

QString lessonLines(const Keyword& keyword, const Wording& wording)
{
    QString lines = lessonLine(keyword, wording.original);
    for (const auto& [code, words] : wording.translations.asKeyValueRange()) {
        lines += wording.isEmpty() ? QString() : u"  %1: %2\n"_s.arg(code, words);
    }
    return lines;
}

QString spacedNumbers(const Shape& shape, const QList<Field>& fields)
{
    QStringList numbers;
    for (const Field field : fields) {
        numbers.append(QString::number(valueOf(shape, field)));
    }
    return numbers.join(u' ');
}

QString sceneLines(const Scene& scene)
{
    QString lines =
        lessonLine(keyword::world, u"%1 %2"_s.arg(scene.world.width).arg(scene.world.height));
    for (const Shape& shape : scene.shapes) {
        lines += lessonLine(isCircle(shape.figure) ? keyword::circle : keyword::rectangle,
                            spacedNumbers(shape, fieldsOf(shape.figure)));
        lines += lessonLine(keyword::name, shape.name);
        if (shape.colour) {
            lines += lessonLine(keyword::colour, colourText(*shape.colour));
        }
        if (shape.speed != Point{}) {
            lines +=
                lessonLine(keyword::speed, spacedNumbers(shape, {Field::SpeedX, Field::SpeedY}));
        }
    }
    const Keyword counts = scene.rule == TouchRule::Counts ? keyword::yes : keyword::no;
    return lines + lessonLine(keyword::rule, counts.spelling());
}

} // namespace

QByteArray lessonText(const Lesson& lesson)
{
    QString text = lessonLines(keyword::lesson, lesson.title);
    const Scene* previous = nullptr;
    for (const LessonStep& step : lesson.steps) {
        text += u'\n' + lessonLines(keyword::step, step.task);
        text += previous && *previous == step.scene ? QString() : sceneLines(step.scene);
        text += lessonLine(keyword::view, step.topic);
        text += step.hidden ? lessonLine(keyword::answers, keyword::hidden.spelling()) : QString();
        text += lessonLine(keyword::goal, goalWords(step.goal));
        for (const Wording& hint : step.hints) {
            text += lessonLines(keyword::hint, hint);
        }
        text += lessonLines(keyword::done, step.done);
        previous = &step.scene;
    }
    return text.toUtf8();
}

} // namespace hitbox
