#include "core/files/picture_file.h"
#include "core/files/scene_file.h"
#include "core/learning/lesson_file.h"
#include "core/scene/sprites.h"
#include "core/topics/pixels.h"
#include "core/topics/topic.h"
#include "tests/support/samples.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

using namespace Qt::StringLiterals;
using namespace hitbox;
using namespace hitbox::test;

namespace {

QByteArray saved(const QImage& image, const char* format = "png")
{
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QImage filled(int side, Qt::GlobalColor colour)
{
    QImage image(side, side, QImage::Format_ARGB32);
    image.fill(colour);
    return image;
}

/// Straight from the image, a pixel at a time.
QList<AnyFigure> pixelsOf(const Shape& shape)
{
    if (!shape.sprite) {
        return {shape.figure};
    }
    const QImage image = QImage::fromData(shape.sprite->picture->png);
    QList<AnyFigure> pixels;
    for (int cell = 0; cell < image.width() * image.height(); ++cell) {
        if (const QPoint at(cell % image.width(), cell / image.width());
            qAlpha(image.pixel(at)) >= 128) {
            pixels.append(
                Rectangle{shape.pictureBox().x + at.x(), shape.pictureBox().y + at.y(), 1, 1});
        }
    }
    return pixels;
}

Shape speckled(const AnyFigure& figure, RandomFigures& random)
{
    QImage image = filled(7, Qt::transparent);
    for (int dot = 0; dot < 9; ++dot) {
        image.setPixelColor(static_cast<int>(random.between(0, 6)),
                            static_cast<int>(random.between(1, 5)), Qt::black);
    }
    return {.figure = figure, .sprite = Sprite{*decodePicture(saved(image)), {-2, -1}}};
}

} // namespace

class PicturesTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictAgreesWithSinglePixels()
    {
        RandomFigures random(4);
        int disagreements = 0;
        for (int round = 0; round < 12; ++round) {
            const TouchRule rule = bothRules.at(round % 2);
            const Shape fixed = speckled(AnyFigure(random.figure(4)), random);
            const AnyFigure figure = random.figure(3);
            Shape roaming = round % 3 == 0 ? speckled(figure, random) : Shape{.figure = figure};
            const QList<AnyFigure> fixedPixels = pixelsOf(fixed);
            for (Coord cell = 0; cell < 625; ++cell) {
                roaming.figure =
                    movedTo(figure, position(fixed.figure) + Point{cell % 25 - 12, cell / 25 - 12});
                const bool pixels =
                    std::ranges::any_of(pixelsOf(roaming), [&](const AnyFigure& one) {
                        return std::ranges::any_of(fixedPixels, [&](const AnyFigure& other) {
                            return collides(relation(one, other), rule);
                        });
                    });
                const bool hitboxes = collides(relation(fixed.figure, roaming.figure), rule);
                QCOMPARE(pixelsCollide(fixed, roaming, rule), pixels);
                disagreements += pixels != hitboxes ? 1 : 0;
            }
        }
        QVERIFY(disagreements > 300);
    }

    void theCodesAnswerBelongsToTheRowOfTheHitboxes()
    {
        RandomFigures random(4);
        const Explanation explanation = pictureTopic().explain(
            {speckled(Rectangle{0, 0, 5, 5}, random), {.figure = Rectangle{3, 3, 5, 5}}});
        const Step& row = explanation.steps.at(explanation.code.answerStep());
        QCOMPARE(row.sentence.toString(), u"Do the hitboxes collide? This is what the game tests.");
    }

    void aFittedHitboxMissesNoPixelAndLeavesThePictureInPlace()
    {
        for (const StockPicture& stock : stockPictures()) {
            for (const AnyFigure& figure :
                 {AnyFigure(Circle{{50, 50}, 5}), AnyFigure(Rectangle{9, 9, 5, 5})}) {
                const Shape whole = withPicture({.figure = figure}, stock.load());
                const Shape fitted = fittedToPixels(whole);
                QVERIFY(fitted.pictureBox() == whole.pictureBox());
                QVERIFY(std::holds_alternative<Circle>(figure) ||
                        fitted.figure.area() < whole.figure.area());
                QVERIFY(fitOf(fitted).outside == 0 && fitOf(fitted).empty > 0);
            }
        }
    }

    void theFitAgreesWithCountedPixels()
    {
        RandomFigures random(7);
        for (int round = 0; round < 200; ++round) {
            const Shape shape = speckled(AnyFigure(random.figure(5)), random);
            const QList<AnyFigure> pixels = pixelsOf(shape);
            const auto outside = std::ranges::count_if(pixels, [&](const AnyFigure& pixel) {
                const Point doubled = position(pixel) * 2 + Point{1, 1};
                const auto* circle = std::get_if<Circle>(&shape.figure);
                return circle ? distanceSquared(circle->centre * 2, doubled) >
                                    square(2 * circle->radius)
                              : relation(shape.figure, pixel) != Relation::Overlapping;
            });
            QCOMPARE(fitOf(shape).outside, (100 * outside + pixels.size() - 1) / pixels.size());
        }
    }

    void aPictureOfAnotherKindIsKeptAsPng()
    {
        const QTemporaryDir folder;
        for (const QString& name : {u"a.bmp"_s, u"a.xpm"_s}) {
            QVERIFY(filled(9, Qt::red).save(folder.filePath(name)));
            const auto picture = readPictureFile(folder.filePath(name));
            QVERIFY(picture && (*picture)->width == 9 && decodePicture((*picture)->png));
        }
    }

    void aPictureTravelsInASceneAndInALesson()
    {
        RandomFigures random(1);
        Lesson lesson = builtInLessons().at(5);
        lesson.steps[0].scene.shapes[0].sprite = speckled(Circle(), random).sprite;
        const Scene& scene = lesson.steps[0].scene;
        QVERIFY(sceneText(scene).contains("\"version\": 2"));
        QVERIFY(parseScene(sceneText(scene))->scene == scene);
        QVERIFY(*parseLesson(lessonText(lesson), {}) == lesson);
    }

    void aBadPictureIsRefusedWithItsCause()
    {
        const QByteArray good = stockPictures().first().load()->png;
        for (const auto& [bytes, cause] :
             {std::pair{good.first(good.size() / 2), u"damaged"},
              {saved(filled(4, Qt::black), "bmp"), u"not a PNG"},
              {saved(filled(1025, Qt::black)), u"1025 by 1025"},
              {saved(filled(4, Qt::transparent)), u"no visible pixels"},
              {good + QByteArray(pictureBytesLimit, 0), u"500 kB"}}) {
            const auto reading = parseScene(
                QByteArray(
                    "{'shapes': [{'type': 'circle', 'x': 0, 'y': 0, 'radius': 1, 'picture': {'png': '" +
                    bytes.toBase64() + "'}}]}")
                    .replace('\'', '"'));
            QVERIFY(!reading);
            QVERIFY2(reading.problem().toString().contains(QStringView(cause)),
                     qPrintable(reading.problem().toString()));
        }
    }
};

QTEST_GUILESS_MAIN(PicturesTest)
#include "pictures_test.moc"
