#include "widgets/own_game/game_input.h"

#include <QKeyEvent>

using namespace Qt::StringLiterals;

namespace hitbox {
namespace {

using games::Event;

bool isSameSwitch(const Event& one, const Event& other)
{
    return one.kind == other.kind && one.kind != Event::Kind::Mouse && one.key == other.key &&
           one.button == other.button;
}

QString gameKeyOf(int key)
{
    static const QHash<int, QString> named{
        {Qt::Key_Left, u"Left"_s},      {Qt::Key_Right, u"Right"_s},  {Qt::Key_Up, u"Up"_s},
        {Qt::Key_Down, u"Down"_s},      {Qt::Key_Return, u"\r"_s},    {Qt::Key_Enter, u"\r"_s},
        {Qt::Key_Escape, u"\x1b"_s},    {Qt::Key_Backspace, u"\b"_s}, {Qt::Key_Shift, u"Shift"_s},
        {Qt::Key_Control, u"Control"_s}};
    return key >= Qt::Key_Space && key <= Qt::Key_AsciiTilde ? QString(QChar(key).toLower())
                                                             : named.value(key);
}

} // namespace

void GameInput::add(const Event& event)
{
    const bool wasHeld =
        m_held.removeIf([&](const Event& held) { return isSameSwitch(held, event); }) > 0;
    if (event.isDown) {
        m_held.append(event);
    }
    if (event.isDown != wasHeld) {
        m_waiting.append(event);
    }
}

bool GameInput::addKey(const QKeyEvent& event)
{
    const QString key = gameKeyOf(event.key());
    if (!key.isEmpty() && !event.isAutoRepeat()) {
        add(Event::ofKey(key, event.type() == QEvent::KeyPress));
    }
    return !key.isEmpty();
}

void GameInput::addButton(Qt::MouseButton button, bool isDown)
{
    if (const qsizetype index =
            QList{Qt::LeftButton, Qt::MiddleButton, Qt::RightButton}.indexOf(button);
        index >= 0) {
        add(Event::ofButton(static_cast<int>(index), isDown));
    }
}

void GameInput::addMouse(QPoint position)
{
    if (!m_waiting.isEmpty() && m_waiting.last().kind == Event::Kind::Mouse) {
        m_waiting.removeLast();
    }
    m_waiting.append(Event::ofMouse(position));
}

void GameInput::releaseAll()
{
    for (Event held : std::exchange(m_held, {})) {
        held.isDown = false;
        m_waiting.append(held);
    }
}

QList<Event> GameInput::take()
{
    QList<Event> taken;
    while (!m_waiting.isEmpty() && std::ranges::none_of(taken, [this](const Event& each) {
        return isSameSwitch(each, m_waiting.first());
    })) {
        taken.append(m_waiting.takeFirst());
    }
    return taken;
}

} // namespace hitbox
