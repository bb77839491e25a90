"""Pyxel's keys and buttons."""

import string
from typing import Optional

from ._arguments import whole

# By the lab's names for them. As in Pyxel, a key with a sign has that sign's code.
SIGNS = dict(
    zip(
        """EXCLAIM QUOTEDBL HASH DOLLAR PERCENT AMPERSAND QUOTE LEFTPAREN RIGHTPAREN
    ASTERISK PLUS COMMA MINUS PERIOD SLASH COLON SEMICOLON LESS EQUALS GREATER QUESTION AT
    LEFTBRACKET BACKSLASH RIGHTBRACKET CARET UNDERSCORE BACKQUOTE""".split(),
        string.punctuation,
    )
)
SIGNS.update({sign.upper(): sign for sign in string.ascii_lowercase + string.digits})
SIGNS.update(SPACE=" ", RETURN="\r", ESCAPE="\x1b", BACKSPACE="\b", TAB="\t", DELETE="\x7f")
OTHER_KEYS = """UNKNOWN NONE RIGHT LEFT DOWN UP SHIFT CTRL ALT GUI LCTRL LSHIFT LALT LGUI RCTRL
    RSHIFT RALT RGUI CAPSLOCK PRINTSCREEN SCROLLLOCK PAUSE INSERT HOME PAGEUP END PAGEDOWN
    NUMLOCKCLEAR KP_DIVIDE KP_MULTIPLY KP_MINUS KP_PLUS KP_ENTER KP_PERIOD KP_EQUALS KP_COMMA
    KP_SPACE APPLICATION POWER EXECUTE HELP MENU SELECT STOP AGAIN UNDO CUT COPY PASTE FIND MUTE
    VOLUMEUP VOLUMEDOWN CANCEL CLEAR RETURN2""".split()
GAMEPAD = """AXIS_LEFTX AXIS_LEFTY AXIS_RIGHTX AXIS_RIGHTY AXIS_TRIGGERLEFT AXIS_TRIGGERRIGHT
    BUTTON_A BUTTON_B BUTTON_X BUTTON_Y BUTTON_BACK BUTTON_GUIDE BUTTON_START BUTTON_LEFTSTICK
    BUTTON_RIGHTSTICK BUTTON_LEFTSHOULDER BUTTON_RIGHTSHOULDER BUTTON_DPAD_UP BUTTON_DPAD_DOWN
    BUTTON_DPAD_LEFT BUTTON_DPAD_RIGHT""".split()
MOUSE = (
    "BUTTON_LEFT BUTTON_MIDDLE BUTTON_RIGHT BUTTON_X1 BUTTON_X2 POS_X POS_Y WHEEL_X WHEEL_Y".split()
)

CODES = {f"KEY_{name}": ord(sign) for name, sign in SIGNS.items()}
CODES.update(
    {
        name: code
        for code, name in enumerate(
            [
                *(f"KEY_{name}" for name in OTHER_KEYS),
                *(f"KEY_F{number}" for number in range(1, 25)),
                *(f"KEY_KP_{digit}" for digit in range(10)),
                *(f"MOUSE_{name}" for name in MOUSE),
                *(f"GAMEPAD{pad}_{name}" for pad in range(1, 5) for name in GAMEPAD),
            ],
            1 << 30,
        )
    }
)
MODIFIERS = {"Shift": ("SHIFT", "LSHIFT"), "Control": ("CTRL", "LCTRL"), "Alt": ("ALT", "LALT")}

pressed_at: dict = {}  # The frame in which each key that is down went down.
released: set = set()
frame = 0


def codes_of(kind: str, key: object) -> list:
    if kind == "button":
        return [CODES[f"MOUSE_{MOUSE[int(str(key))]}"]]
    if len(str(key)) == 1:
        return [ord(str(key))]
    return [CODES.get(f"KEY_{name}") for name in MODIFIERS.get(str(key), [str(key).upper()])]


def take_events(events: list, frame_count: int) -> None:
    global frame
    frame = frame_count
    released.clear()
    for kind, key, is_down in events:
        for code in codes_of(kind, key) if kind != "mouse" else ():
            if is_down:
                pressed_at[code] = frame
            elif pressed_at.pop(code, None) is not None:
                released.add(code)


def btn(key: int) -> bool:
    return whole(key) in pressed_at


def btnp(key: int, hold: Optional[int] = None, repeat: Optional[int] = None) -> bool:
    if not btn(key):
        return False
    since = frame - pressed_at[key]
    return since == 0 or bool(
        repeat and since >= (hold or 0) and (since - (hold or 0)) % repeat == 0
    )


def btnr(key: int) -> bool:
    return whole(key) in released
