#include "core/checking/games/running/draw_reader.h"

#include <QRegularExpression>
#include <QtMath>

using namespace Qt::StringLiterals;

namespace hitbox::games {
namespace {

constexpr double furthest = 1e6;
constexpr int longestPictureSide = 16'384;
constexpr qint64 mostBytes = 32 << 20;

/// The numbers from this index on.
class NumbersIn {
public:
    NumbersIn(QJsonArray json, qsizetype first) : m_json(std::move(json)), m_first(first) {}
    double operator[](qsizetype index) const
    {
        return std::clamp(m_json.at(m_first + index).toDouble(), -furthest, furthest);
    }
    QPointF point(qsizetype index) const { return {(*this)[index], (*this)[index + 1]}; }
    QRectF box(qsizetype index = 0) const
    {
        return QRectF(point(index), QSizeF((*this)[index + 2], (*this)[index + 3])).normalized();
    }

private:
    QJsonArray m_json;
    qsizetype m_first;
};

QColor cssColour(const QString& text)
{
    static const QRegularExpression number(uR"(([\d.]+)(%?))"_s);
    if (text.startsWith(u'#') && text.size() == 9) {
        return QColor::fromString(u'#' + text.right(2) + text.mid(1, 6));
    }
    if (!text.contains(u'(')) {
        const QColor named = QColor::fromString(text.trimmed());
        return named.isValid() ? named : QColor(Qt::black);
    }
    const bool isHsl = text.startsWith(u"hsl");
    std::array<float, 4> parts{0, 0, 0, 1};
    const std::array<float, 4> wholes{isHsl ? 360.F : 255.F, isHsl ? 100.F : 255.F,
                                      isHsl ? 100.F : 255.F, 1};
    auto matches = number.globalMatch(text);
    for (std::size_t index = 0; index < parts.size() && matches.hasNext(); ++index) {
        const auto match = matches.next();
        parts.at(index) = std::min(1.F, match.capturedView(1).toFloat() /
                                            (match.capturedLength(2) > 0 ? 100 : wholes.at(index)));
    }
    return isHsl ? QColor::fromHslF(parts[0], parts[1], parts[2], parts[3]).toRgb()
                 : QColor::fromRgbF(parts[0], parts[1], parts[2], parts[3]);
}

QColor colourOf(const QJsonValue& json)
{
    if (json.isString()) {
        return cssColour(json.toString());
    }
    return json.isDouble() ? QColor::fromRgba(static_cast<QRgb>(json.toInteger())) : QColor();
}

void addArc(QPainterPath& path, const NumbersIn& numbers)
{
    // Qt's angles are in degrees, and run the other way round.
    const QRectF box(-numbers.point(2), numbers.point(2));
    const double from = -qRadiansToDegrees(numbers[5]);
    QPainterPath arc;
    arc.arcMoveTo(box, from);
    arc.arcTo(box, from, -qRadiansToDegrees(numbers[6]));
    arc = QTransform::fromTranslate(numbers[0], numbers[1]).rotateRadians(numbers[4]).map(arc);
    if (path.isEmpty() || qAbs(numbers[6]) >= 2 * M_PI) {
        path.addPath(arc);
    } else {
        path.connectPath(arc);
    }
}

QPainterPath pathOf(const QJsonArray& steps)
{
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QJsonValue value : steps) {
        const QJsonArray step = value.toArray();
        const QString kind = step.at(0).toString();
        const NumbersIn numbers(step, 1);
        if (kind == u"move" || (kind == u"line" && path.elementCount() == 0)) {
            path.moveTo(numbers.point(0));
        } else if (kind == u"line") {
            path.lineTo(numbers.point(0));
        } else if (kind == u"curve" && step.size() > 5) {
            path.cubicTo(numbers.point(0), numbers.point(2), numbers.point(4));
        } else if (kind == u"curve") {
            path.quadTo(numbers.point(0), numbers.point(2));
        } else if (kind == u"rect") {
            path.addRoundedRect(numbers.box(), numbers[4], numbers[4]);
        } else if (kind == u"arc") {
            addArc(path, numbers);
        } else {
            path.closeSubpath();
        }
    }
    return path;
}

QPainterPath polygonOf(const QJsonArray& json)
{
    QPolygonF corners;
    for (qsizetype index = 0; index + 1 < json.size(); index += 2) {
        corners.append(NumbersIn(json, index).point(0));
    }
    QPainterPath path;
    path.addPolygon(corners);
    return path;
}

QImage pixelsOf(const QString& hexadecimal, QSize size, QImage::Format format,
                const QJsonArray& palette)
{
    const QByteArray bytes = QByteArray::fromHex(hexadecimal.toLatin1());
    const qsizetype rowLength =
        qsizetype{size.width()} * (format == QImage::Format_Indexed8 ? 1 : 4);
    if (size.isEmpty() || bytes.size() != rowLength * size.height()) {
        return {};
    }
    QImage image = QImage(reinterpret_cast<const uchar*>(bytes.constData()), size.width(),
                          size.height(), rowLength, format)
                       .copy();
    QList<QRgb> colours(256);
    for (qsizetype index = 0; index < std::min(colours.size(), palette.size()); ++index) {
        colours[index] = colourOf(palette[index]).rgba();
    }
    if (format == QImage::Format_Indexed8) {
        image.setColorTable(colours);
    }
    return image.convertToFormat(QImage::Format_ARGB32_Premultiplied);
}

/// p5.js puts each picture on a canvas of its own, which then only repeats it.
std::shared_ptr<const Texture> onlyPictureOn(const Texture& layer)
{
    const Draw draw = layer.draws.value(0);
    const bool repeats = layer.draws.size() == 1 && draw.texture && !draw.part &&
                         !layer.transparentColour && draw.opacity >= 1 &&
                         draw.matrix.isIdentity() && draw.texture->size == layer.size &&
                         draw.box == QRectF({}, layer.size);
    return repeats ? draw.texture : nullptr;
}

} // namespace

void DrawReader::addPicture(const QJsonArray& recipe)
{
    const QString kind = recipe.at(1).toString();
    const NumbersIn numbers(recipe, 2);
    Texture texture{.size = QSizeF(numbers[0], numbers[1])
                                .toSize()
                                .boundedTo({longestPictureSide, longestPictureSide})};
    const QJsonValue content = recipe.at(4);
    if (kind == u"file") {
        texture.file = m_files.value(content.toString());
        texture.isPlaceholder = texture.hasPlaceholder = texture.file.isEmpty();
        texture.content = qHash(texture.file);
    } else if (kind == u"layer") {
        texture.draws = read(content.toArray());
        while (!texture.draws.isEmpty() && texture.draws.first().kind == Draw::Kind::Clear) {
            texture.draws.removeFirst();
        }
        if (recipe.at(5).isDouble()) {
            texture.transparentColour = colourOf(recipe.at(5)).rgba();
        }
        texture.hasPlaceholder = std::ranges::any_of(texture.draws, [](const Draw& draw) {
            return draw.texture && draw.texture->hasPlaceholder;
        });
        texture.content = qHashMulti(hashOf(texture.draws), texture.transparentColour.value_or(0));
    } else {
        texture.pixels =
            pixelsOf(content.toString(), texture.size,
                     kind == u"rgba" ? QImage::Format_RGBA8888 : QImage::Format_Indexed8,
                     recipe.at(5).toArray());
        texture.content = qHashBits(texture.pixels.constBits(), texture.pixels.sizeInBytes());
    }
    texture.content = qHashMulti(texture.content, texture.size);
    m_bytes += texture.pixels.sizeInBytes() + (texture.draws.size() + 1) * qint64{sizeof(Draw)};
    const auto repeated = onlyPictureOn(texture);
    m_pictures.insert(recipe.at(0).toInteger(),
                      repeated ? repeated : std::make_shared<const Texture>(texture));
}

std::shared_ptr<const Texture> DrawReader::picture(const QJsonValue& number) const
{
    return m_pictures.value(number.toInteger());
}

int DrawReader::epoch()
{
    if (m_bytes > mostBytes) {
        m_pictures.clear();
        m_bytes = 0;
        ++m_epoch;
    }
    return m_epoch;
}

QList<Draw> DrawReader::read(const QJsonArray& draws) const
{
    QList<Draw> all;
    all.reserve(draws.size());
    for (const QJsonValue json : draws) {
        if (auto draw = readOne(json.toArray())) {
            all.append(std::move(*draw));
        }
    }
    return all;
}

std::optional<Draw> DrawReader::readOne(const QJsonArray& json) const
{
    constexpr qsizetype geometry = 4;
    const QString kind = json.at(2).toString();
    const QJsonArray style = json.at(3).toArray();
    const NumbersIn numbers(json, geometry);
    Draw draw{.callStack = json.at(0).toInt(),
              .traceLength = json.at(1).toInt(),
              .fill = colourOf(style.at(0)),
              .stroke = colourOf(style.at(1)),
              .lineWidth = std::clamp(style.at(2).toDouble(1), 0.0, 1000.0),
              .opacity = style.at(3).toDouble(1),
              .box = numbers.box()};
    if (style.at(4).isArray()) {
        const NumbersIn matrix(style.at(4).toArray(), 0);
        draw.matrix = {matrix[0], matrix[1], matrix[2], matrix[3], matrix[4], matrix[5]};
    }
    if (style.at(5).isArray()) {
        draw.clip = NumbersIn(style.at(5).toArray(), 0).box();
    }
    if (kind == u"rect") {
        draw.cornerRadius = numbers[4];
    } else if (kind == u"oval" || kind == u"clear") {
        draw.kind = kind == u"oval" ? Draw::Kind::Oval : Draw::Kind::Clear;
    } else if (kind == u"path" || kind == u"polygon") {
        draw.kind = Draw::Kind::Path;
        draw.path = (kind == u"path" ? pathOf : polygonOf)(json.at(geometry).toArray());
        draw.box = draw.path.boundingRect();
    } else if (kind == u"text") {
        constexpr qsizetype longestText = 500;
        draw.kind = Draw::Kind::Text;
        draw.box.translate(0, -0.8 * draw.box.height());
        draw.text = json.at(geometry + 4).toString().left(longestText);
        draw.font = json.at(geometry + 5).toString();
    } else {
        draw.kind = Draw::Kind::Image;
        draw.texture = picture(json.at(geometry + 4));
        draw.part = json.size() > geometry + 5 ? std::optional(numbers.box(5)) : std::nullopt;
    }
    return draw.kind == Draw::Kind::Image && !draw.texture ? std::nullopt : std::optional(draw);
}

QList<Draw> withLayersOpened(const QList<Draw>& draws, QSize screen)
{
    constexpr double mostOfScreen = 0.8;
    QList<Draw> opened;
    for (const Draw& draw : draws) {
        const QRectF seen = draw.onScreen() & QRectF({}, screen);
        const bool isLayer =
            draw.texture && !draw.texture->draws.isEmpty() && !draw.texture->size.isEmpty() &&
            !draw.part && !draw.texture->transparentColour && draw.opacity >= 1 &&
            seen.width() * seen.height() >= mostOfScreen * screen.width() * screen.height() &&
            std::ranges::count(draw.texture->draws, Draw::Kind::Clear, &Draw::kind) == 0;
        if (!isLayer) {
            opened.append(draw);
            continue;
        }
        const QTransform toScreen = QTransform::fromTranslate(draw.box.x(), draw.box.y())
                                        .scale(draw.box.width() / draw.texture->size.width(),
                                               draw.box.height() / draw.texture->size.height()) *
                                    draw.matrix;
        QList<Draw> inner = draw.texture->draws;
        for (Draw& each : inner) {
            each.matrix *= toScreen;
            each.callStack = each.callStack != 0 ? each.callStack : draw.callStack;
            if (each.clip || !draw.onScreen().contains(QRectF({}, screen))) {
                each.clip = each.clip ? toScreen.mapRect(*each.clip) & seen : seen;
            }
        }
        opened += withLayersOpened(inner, screen);
    }
    return opened;
}

} // namespace hitbox::games
