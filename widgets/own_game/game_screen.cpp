#include "widgets/own_game/game_screen.h"

#include "widgets/look/announcement.h"
#include "widgets/look/controls.h"
#include "widgets/look/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace hitbox {
namespace {

constexpr QColor surroundColour(24, 27, 36);

} // namespace

GameScreen::GameScreen(QWidget* parent) : QWidget(parent)
{
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    whenTranslated(this, [this] {
        setAccessibleName(phrase("Game", "Your game").toString());
        setAccessibleDescription(
            phrase("Game",
                   "While it is paused, Tab goes through its things, and the arrow keys move one.")
                .toString());
        update();
    });
}

void GameScreen::setSight(const GameSight& sight)
{
    if (sight.things.size() != m_sight.things.size()) {
        m_pointed = -1;
        m_grip.reset();
    }
    m_sight = sight;
    update();
}

void GameScreen::setRunning(bool isRunning)
{
    m_isRunning = isRunning;
    m_input = {};
    pointAt(-1);
}

void GameScreen::setLitRow(qsizetype row)
{
    m_litRow = row;
    update();
}

void GameScreen::setHint(const Text& hint)
{
    m_hint = hint;
    update();
}

QTransform GameScreen::toWidget() const
{
    const QSizeF game = m_sight.size.expandedTo({1, 1});
    const QSizeF shown = game.scaled(size(), Qt::KeepAspectRatio);
    return QTransform::fromTranslate(qRound((width() - shown.width()) / 2),
                                     qRound((height() - shown.height()) / 2))
        .scale(shown.width() / game.width(), shown.width() / game.width());
}

QPointF GameScreen::inGame(const QMouseEvent& event) const
{
    return toWidget().inverted().map(event.position());
}

/// Of those under the pointer, one that is picked already, and else the smallest and nearest.
qsizetype GameScreen::thingAt(QPointF point) const
{
    const double margin = Theme::current().px(6) / toWidget().m11();
    const auto rankOf = [this, point](qsizetype index) {
        const GameSight::Thing& thing = m_sight.things[index];
        return std::tuple(!thing.canMove, std::ranges::count(m_sight.picked, index) == 0,
                          qRound(thing.box.width() * thing.box.height()),
                          (thing.box.center() - point).manhattanLength());
    };
    qsizetype best = -1;
    for (qsizetype index = 0; index < m_sight.things.size(); ++index) {
        if (m_sight.things[index].box.adjusted(-margin, -margin, margin, margin).contains(point) &&
            (best < 0 || rankOf(index) < rankOf(best))) {
            best = index;
        }
    }
    return best;
}

void GameScreen::pointAt(qsizetype thing)
{
    m_pointed = thing;
    setCursor(m_sight.things.value(thing).canMove ? Qt::OpenHandCursor : Qt::ArrowCursor);
    update();
}

bool GameScreen::event(QEvent* event)
{
    if (event->type() == QEvent::Resize) {
        emit roomChanged(size() * devicePixelRatio());
    } else if (event->type() == QEvent::FocusOut) {
        m_input.releaseAll();
        pointAt(-1);
    } else if (event->type() == QEvent::Leave && !m_grip) {
        pointAt(-1);
    } else if (event->type() == QEvent::ShortcutOverride && m_isRunning) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isPlain = !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
        event->setAccepted(isPlain && GameInput().addKey(*key));
        return event->isAccepted();
    }
    return QWidget::event(event);
}

bool GameScreen::focusNextPrevChild(bool next)
{
    for (qsizetype thing = m_pointed + (next ? 1 : -1); thing >= 0 && thing < m_sight.things.size();
         thing += next ? 1 : -1) {
        if (m_sight.things[thing].canMove) {
            pointAt(thing);
            announce(*this, m_sight.things[thing].name);
            return true;
        }
    }
    return QWidget::focusNextPrevChild(next);
}

void GameScreen::mousePressEvent(QMouseEvent* event)
{
    if (m_isRunning) {
        m_input.addMouse(inGame(*event).toPoint());
        m_input.addButton(event->button(), true);
        return;
    }
    pointAt(thingAt(inGame(*event)));
    if (m_pointed >= 0 && event->button() == Qt::LeftButton) {
        m_grip = inGame(*event) - m_sight.things[m_pointed].offset;
        emit taken(m_pointed);
    }
}

void GameScreen::mouseMoveEvent(QMouseEvent* event)
{
    if (m_isRunning) {
        m_input.addMouse(inGame(*event).toPoint());
    } else if (m_grip && m_pointed >= 0) {
        // It stays where it can be taken hold of again.
        const QPointF pointer = inGame(*event);
        const QPointF onScreen(std::clamp<double>(pointer.x(), 0, m_sight.size.width()),
                               std::clamp<double>(pointer.y(), 0, m_sight.size.height()));
        emit dragged(m_pointed, onScreen - *m_grip);
    } else if (const qsizetype thing = thingAt(inGame(*event)); thing != m_pointed) {
        pointAt(thing);
    }
}

void GameScreen::mouseReleaseEvent(QMouseEvent* event)
{
    m_grip.reset();
    m_input.addButton(event->button(), false);
}

void GameScreen::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> ways{{Qt::Key_Left, {-1, 0}},
                                          {Qt::Key_Up, {0, -1}},
                                          {Qt::Key_Right, {1, 0}},
                                          {Qt::Key_Down, {0, 1}}};
    constexpr double longStep = 10;
    const qsizetype thing = m_pointed >= 0 ? m_pointed : m_sight.picked[1];
    if (m_isRunning) {
        event->setAccepted(m_input.addKey(*event));
    } else if (thing >= 0 && ways.contains(event->key())) {
        emit taken(thing);
        emit nudged(thing, ways[event->key()] *
                               (event->modifiers().testFlag(Qt::ShiftModifier) ? longStep : 1));
    } else if (thing >= 0 && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Space)) {
        emit taken(thing);
    } else {
        QWidget::keyPressEvent(event);
    }
}

void GameScreen::keyReleaseEvent(QKeyEvent* event)
{
    event->setAccepted(m_isRunning && m_input.addKey(*event));
}

void GameScreen::paintPointed(QPainter& painter) const
{
    if (m_pointed < 0 || m_pointed >= m_sight.things.size()) {
        return;
    }
    const GameSight::Thing& thing = m_sight.things[m_pointed];
    const double gap = Theme::current().px(5);
    const QRectF box = toWidget().mapRect(thing.box).adjusted(-gap, -gap, gap, gap);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::black, gap / 3), QPen(Qt::white, gap / 3, Qt::DotLine)}) {
        painter.setPen(pen);
        painter.drawRoundedRect(box, gap, gap);
    }
    if (std::ranges::count(m_sight.picked, m_pointed) == 0) {
        games::paintLabel(painter, thing.name, Qt::white, box, true, rect());
    }
}

void GameScreen::paintHint(QPainter& painter) const
{
    const Theme& theme = Theme::current();
    painter.setFont(theme.font(Face::Small));
    const double gap = theme.px(7);
    constexpr int flags = Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap;
    const QRectF words = painter.boundingRect(
        QRectF(rect()).adjusted(4 * gap, 0, -4 * gap, -2 * gap), flags, m_hint.toString());
    const QRectF pill = words.adjusted(-2 * gap, -gap / 2, 2 * gap, gap / 2);
    const auto liesUnder = [&](qsizetype thing) {
        return toWidget()
            .mapRect(m_sight.things.value(thing).box)
            .adjusted(0, 0, 0, 4 * gap)
            .intersects(pill);
    };
    if (!m_hint.isEmpty() && !m_grip && std::ranges::none_of(m_sight.picked, liesUnder)) {
        painter.setPen(theme.colours().line);
        painter.setBrush(theme.colours().surface);
        painter.drawRoundedRect(pill, 2 * gap, 2 * gap);
        painter.setPen(theme.colours().ink);
        painter.drawText(words, flags, m_hint.toString());
    }
}

void GameScreen::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), surroundColour);
    if (!m_sight.picture.isNull()) {
        const QRectF place = toWidget().mapRect(QRectF({}, m_sight.size));
        const QSizeF own = m_sight.picture.size() / devicePixelRatio();
        const bool fits = qAbs(own.width() - place.width()) < 2;
        painter.fillRect(place, Qt::white); // As a web page is, under its canvas.
        painter.drawImage(fits ? QRectF(place.topLeft(), own) : place, m_sight.picture);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(Theme::current().font(Face::SmallStrong));
    if (m_sight.pair && !m_isRunning) {
        games::paintMarks(painter, *m_sight.pair, toWidget(), rect(), m_litRow);
    }
    paintPointed(painter);
    paintHint(painter);
}

} // namespace hitbox
