#include "core/files/picture_file.h"
#include "core/files/scene_file.h"
#include "core/files/scene_keywords.h"
#include "core/learning/lesson_file.h"
#include "core/learning/lesson_keywords.h"
#include "core/scene/corners.h"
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

QString figureLines(const AnyFigure& figure)
{
    const AnyFigure upright = uprightOf(figure);
    QStringList corners;
    for (const Point corner : upright.corners()) {
        corners.append(u"%1 %2"_s.arg(corner.x).arg(corner.y));
    }
    const QString numbers = upright.facts().byCorners
                                ? corners.join(u", "_s)
                                : spacedNumbers({.figure = upright}, fieldsOf(upright));
    return lessonLine(upright.facts().word, numbers) +
           (upright == figure ? QString()
                              : lessonLine(keyword::angle, QString::number(angleOf(figure))));
}

QString pictureLine(const Sprite& sprite)
{
    QString name = QString::fromLatin1(sprite.picture->png.toBase64());
    for (const StockPicture& stock : stockPictures()) {
        name = stock.load()->png == sprite.picture->png ? stock.id : name;
    }
    return u"%1: %2 %3 %4\n"_s.arg(keyword::picture.spelling(), name)
        .arg(sprite.offset.x)
        .arg(sprite.offset.y);
}

QString sceneLines(const Scene& scene)
{
    QString lines =
        lessonLine(keyword::world, u"%1 %2"_s.arg(scene.world.width).arg(scene.world.height));
    for (const Shape& shape : scene.shapes) {
        lines += figureLines(shape.figure);
        lines += lessonLine(keyword::name, shape.name);
        if (shape.colour) {
            lines += lessonLine(keyword::colour, colourText(*shape.colour));
        }
        if (shape.role != ShapeRole::Plain) {
            lines += lessonLine(keyword::role, QString::fromLatin1(roleKeywords.at(
                                                   static_cast<std::size_t>(shape.role))));
        }
        if (shape.sprite) {
            lines += pictureLine(*shape.sprite);
        }
        if (shape.speed != Point{}) {
            lines +=
                lessonLine(keyword::speed, spacedNumbers(shape, {Field::SpeedX, Field::SpeedY}));
        }
    }
    if (scene.gravity != 0) {
        lines += lessonLine(keyword::gravity, QString::number(scene.gravity));
    }
    if (scene.onHit != OnHit::Stop) {
        lines += lessonLine(keyword::onHit, QString::fromLatin1(onHitKeywords.at(
                                                static_cast<std::size_t>(scene.onHit))));
    }
    const Keyword counts = scene.rule == TouchRule::Counts ? keyword::yes : keyword::no;
    return lines + lessonLine(keyword::rule, counts.spelling());
}

} // namespace

QByteArray lessonText(const Lesson& lesson)
{
    QString text =
        lessonLines(keyword::lesson, lesson.title) + lessonLines(keyword::about, lesson.about);
    const Scene* previous = nullptr;
    for (const LessonStep& step : lesson.steps) {
        text += u'\n' + lessonLines(keyword::step, step.task);
        text += previous && *previous == step.scene ? QString() : sceneLines(step.scene);
        text += lessonLine(keyword::view, step.topic);
        text += step.hidden ? lessonLine(keyword::answers, keyword::hidden.spelling()) : QString();
        for (const Wording& choice : step.choices) {
            text += lessonLines(keyword::choice, choice);
        }
        text += lessonLine(keyword::line, modelLineText(step.line));
        text += lessonLine(keyword::goal, goalWords(step.goal));
        for (const Wording& hint : step.hints) {
            text += lessonLines(keyword::hint, hint);
        }
        text += lessonLines(keyword::done, step.done);
        previous = &step.scene;
    }
    for (const Wording& learned : lesson.learned) {
        text += u'\n' + lessonLines(keyword::learned, learned);
    }
    return text.toUtf8();
}

} // namespace hitbox
