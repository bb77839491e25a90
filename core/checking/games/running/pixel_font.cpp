#include "core/checking/games/running/pixel_font.h"

#include <QPainter>

#include <string_view>

namespace hitbox::games {
namespace {

constexpr int rows = 5;
constexpr int columns = 3;

/// From the space to the tilde. Each digit is a row, whose three bits are its pixels.
constexpr std::string_view glyphs =
    "00000 22202 55000 57575 36236 51245 25253 22000 12221 42224 05250 02720 00024 00700 00002 11244 "
    "75557 26227 71747 71317 55711 74717 74757 71122 75757 75717 02020 02024 12421 07070 42124 61202 "
    "75743 25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 65555 25552 "
    "65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247 32223 44211 62226 25000 00007 "
    "42000 03553 46556 03443 13553 02563 12722 35316 44655 20222 10116 45665 62227 07755 06555 02552 "
    "06564 03531 03444 03216 27221 05553 05552 05577 05225 55316 07127 32423 22222 62126 03600 ";

} // namespace

void paintPixelText(QPainter& painter, QPoint topLeft, const QString& text, const QColor& colour)
{
    for (const QChar letter : text) {
        if (letter < u' ' || letter > u'~') {
            continue;
        }
        const std::string_view glyph =
            glyphs.substr(std::size_t{rows + 1} * (letter.unicode() - u' '), rows);
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column) {
                if (((glyph[row] - '0') >> (columns - 1 - column) & 1) != 0) {
                    painter.fillRect(topLeft.x() + column, topLeft.y() + row, 1, 1, colour);
                }
            }
        }
        topLeft.rx() += columns + 1;
    }
}

} // namespace hitbox::games
