#include "widgets/look/theme.h"

#include "widgets/look/typefaces.h"

#include <QApplication>
#include <QPointer>
#include <QToolTip>
#include <QWidget>

namespace hitbox {
namespace {

constexpr Colours lightColours{
    .window = QColor(0xf1, 0xf3, 0xf6),
    .surface = QColor(0xff, 0xff, 0xff),
    .lit = QColor(0xff, 0xf3, 0xc4),
    .grid = QColor(0xe6, 0xea, 0xef),
    .line = QColor(0xc3, 0xca, 0xd4),
    .muted = QColor(0x52, 0x5c, 0x6b),
    .ink = QColor(0x17, 0x1d, 0x26),
    .first = QColor(0x14, 0x54, 0xc0),
    .second = QColor(0x8a, 0x52, 0x00),
    .distance = QColor(0x74, 0x32, 0xb4),
    .right = QColor(0x0a, 0x6e, 0x4e),
    .wrong = QColor(0x9a, 0x4a, 0x00),
    .hit = QColor(0xb8, 0x1c, 0x1c),
    .firstFill = QColor(0x9c, 0xc4, 0xfa),
    .secondFill = QColor(0xf0, 0xdc, 0xb2),
    .hitFill = QColor(0xf6, 0x7f, 0x78),
};

constexpr Colours darkColours{
    .window = QColor(0x20, 0x25, 0x2d),
    .surface = QColor(0x14, 0x18, 0x1e),
    .lit = QColor(0x3a, 0x36, 0x1c),
    .grid = QColor(0x25, 0x2b, 0x34),
    .line = QColor(0x46, 0x4f, 0x5c),
    .muted = QColor(0xa9, 0xb3, 0xc1),
    .ink = QColor(0xee, 0xf1, 0xf5),
    .first = QColor(0x8c, 0xbc, 0xff),
    .second = QColor(0xf0, 0xcd, 0x8c),
    .distance = QColor(0xd3, 0xab, 0xff),
    .right = QColor(0x62, 0xd8, 0xa8),
    .wrong = QColor(0xff, 0xb3, 0x47),
    .hit = QColor(0xff, 0x98, 0x90),
    .firstFill = QColor(0x1f, 0x4c, 0x94),
    .secondFill = QColor(0x74, 0x62, 0x3e),
    .hitFill = QColor(0xa8, 0x26, 0x26),
};

/// Also for a projector that washes colours out.
constexpr Colours highContrastColours{
    .window = QColor(0xff, 0xff, 0xff),
    .surface = QColor(0xff, 0xff, 0xff),
    .lit = QColor(0xff, 0xee, 0x70),
    .grid = QColor(0xc4, 0xc4, 0xc4),
    .line = QColor(0x00, 0x00, 0x00),
    .muted = QColor(0x00, 0x00, 0x00),
    .ink = QColor(0x00, 0x00, 0x00),
    .first = QColor(0x00, 0x2c, 0xa0),
    .second = QColor(0x5c, 0x30, 0x00),
    .distance = QColor(0x5a, 0x00, 0x94),
    .right = QColor(0x00, 0x4a, 0x2a),
    .wrong = QColor(0x74, 0x34, 0x00),
    .hit = QColor(0x90, 0x00, 0x00),
    .firstFill = QColor(0x8c, 0xbc, 0xff),
    .secondFill = QColor(0xff, 0xe6, 0xa8),
    .hitFill = QColor(0xff, 0x6a, 0x60),
};

constexpr QColor black(0, 0, 0);
constexpr QColor white(0xff, 0xff, 0xff);
constexpr QColor clear(0xff, 0xff, 0xff, 0);
constexpr Colours copierColours{
    .window = white,
    .surface = white,
    .lit = white,
    .grid = QColor(0xa0, 0xa0, 0xa0), // A copier drops anything much lighter.
    .line = black,
    .muted = black,
    .ink = black,
    .first = black,
    .second = black,
    .distance = black,
    .right = black,
    .wrong = black,
    .hit = black,
    .firstFill = clear,
    .secondFill = clear,
    .hitFill = clear,
};

/// In the order of Look.
constexpr std::array allColours{lightColours, darkColours, highContrastColours, copierColours};

/// The theme that is installed, and those who follow it.
struct Installed {
    std::unique_ptr<Theme> theme;
    QList<std::pair<QPointer<QObject>, std::function<void(const Theme&)>>> followers;
};

Installed& installed()
{
    static Installed state;
    if (!state.theme) {
        state.theme = std::make_unique<Theme>(Look::Light, Theme::textSizeFor({1024, 768}, false));
        qAddPostRoutine([] { state = {}; }); // Fonts must not outlive the application.
    }
    return state;
}

QFont sized(QFont font, int pixels, QFont::Weight weight = QFont::Normal)
{
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

QColor mixed(const QColor& a, const QColor& b, float shareOfA)
{
    const auto mix = [shareOfA](float x, float y) { return x * shareOfA + y * (1 - shareOfA); };
    return QColor::fromRgbF(mix(a.redF(), b.redF()), mix(a.greenF(), b.greenF()),
                            mix(a.blueF(), b.blueF()));
}

} // namespace

Theme::Theme(Look look, int textSize)
    : m_look(look), m_textSize(textSize), m_colours(allColours.at(static_cast<std::size_t>(look)))
{
    const QFont plain = textTypeface();
    const QFont code = codeTypeface();
    const int small = qRound(textSize * 0.88);
    // In the order of Face.
    m_fonts = {sized(plain, small),
               sized(plain, small, QFont::Bold),
               sized(plain, textSize),
               sized(plain, textSize, QFont::Bold),
               sized(plain, qRound(textSize * 1.33), QFont::Bold),
               sized(plain, qRound(textSize * 1.45)),
               sized(code, small),
               sized(code, small, QFont::Bold)};
}

const Theme& Theme::current()
{
    return *installed().theme;
}

void Theme::install(Look look, int textSize)
{
    Installed& state = installed();
    // Whoever is in the middle of using the old one may go on until this returns.
    const auto old = std::exchange(state.theme, std::make_unique<Theme>(look, textSize));
    const Theme& theme = *state.theme;
    if (QApplication::font() != theme.font(Face::Body)) {
        QApplication::setFont(theme.font(Face::Body));
    }
    QApplication::setPalette(theme.palette());
    QToolTip::setPalette(theme.palette());
    state.followers.removeIf([](const auto& follower) { return follower.first.isNull(); });
    for (const auto& [context, update] : decltype(state.followers)(state.followers)) {
        if (context) {
            update(theme);
        }
    }
}

void Theme::follow(QObject* context, const std::function<void(const Theme&)>& update)
{
    update(current());
    installed().followers.append({context, update});
}

int Theme::textSizeFor(QSize window, bool larger)
{
    // The window is laid out for this many sizes of text across and down.
    constexpr int columns = 68;
    constexpr int lines = 47;
    constexpr int smallest = 12;
    // A window from 1024×768 up loses some height to its frame and the task bar.
    const int least = window.width() >= 1000 && window.height() >= 640 ? 14 : smallest;
    const int size = std::max(least, std::min(window.width() / columns, window.height() / lines));
    return larger ? size * 6 / 5 : size;
}

Look Theme::lookLike(const QPalette& palette)
{
    const bool lightOnDark =
        palette.window().color().lightness() < palette.windowText().color().lightness();
    return lightOnDark ? Look::Dark : Look::Light;
}

QColor Theme::colour(Tone tone) const
{
    switch (tone) {
    case Tone::First:
        return m_colours.first;
    case Tone::Second:
        return m_colours.second;
    case Tone::Distance:
        return m_colours.distance;
    case Tone::Overlap:
        return m_colours.hit;
    case Tone::Gap:
    case Tone::Contact:
    case Tone::Plain:
        break;
    }
    return m_colours.ink;
}

QColor Theme::tint(const QColor& colour) const
{
    return mixed(colour, m_colours.surface, 0.13F);
}

QColor Theme::inkOn(const QColor& fill)
{
    return qGray(fill.rgb()) > 125 ? black : white;
}

QPalette Theme::palette() const
{
    const Colours& c = m_colours;
    QPalette palette(c.ink, c.surface, c.surface, c.line, c.line, c.ink, c.ink, c.surface,
                     c.window);
    palette.setColor(QPalette::AlternateBase, c.window);
    palette.setColor(QPalette::Highlight, c.first);
    palette.setColor(QPalette::HighlightedText, c.surface);
    palette.setColor(QPalette::Link, c.first);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::ToolTipBase, c.surface);
    palette.setColor(QPalette::ToolTipText, c.ink);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, mixed(c.ink, c.window, 0.38F));
    }
    return palette;
}

std::shared_ptr<const Typeset> Theme::typeset(const QString& text, Face face, int width,
                                              const QList<Highlight>& highlights) const
{
    if (width >= 0) {
        if (auto line = typeset(text, face, -1, highlights); line->size.width() <= width) {
            return line; // It is the same at every width that holds it.
        }
    }
    Key key{text, face, width};
    for (const Highlight& highlight : highlights) {
        key.text += highlight.words + highlight.colour.name();
    }
    if (const auto* known = m_typeset.object(key)) {
        return *known;
    }
    auto set = std::make_shared<const Typeset>(text, font(face), width, highlights);
    m_typeset.insert(key, new std::shared_ptr<const Typeset>(set));
    return set;
}

} // namespace hitbox
