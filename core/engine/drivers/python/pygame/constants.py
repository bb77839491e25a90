"""pygame's constants. Those that a game may use as a number have pygame's values."""

import string as _string

from ._names import NAMES as _NAMES

_SCANCODE = 1 << 30
_SIGNS = """EXCLAIM QUOTEDBL HASH DOLLAR PERCENT AMPERSAND QUOTE LEFTPAREN RIGHTPAREN ASTERISK PLUS
    COMMA MINUS PERIOD SLASH COLON SEMICOLON LESS EQUALS GREATER QUESTION AT LEFTBRACKET BACKSLASH
    RIGHTBRACKET CARET UNDERSCORE BACKQUOTE""".split()

globals().update({name: value for value, name in enumerate(_NAMES["constants"], 1 << 20)})
globals().update({f"K_{sign}": ord(sign) for sign in _string.ascii_lowercase + _string.digits})
globals().update({f"K_{name}": ord(sign) for name, sign in zip(_SIGNS, _string.punctuation)})

K_BACKSPACE, K_TAB, K_RETURN, K_ESCAPE, K_SPACE, K_DELETE = 8, 9, 13, 27, 32, 127
K_RIGHT, K_LEFT, K_DOWN, K_UP = range(_SCANCODE + 79, _SCANCODE + 83)
K_LCTRL, K_LSHIFT, K_LALT = range(_SCANCODE + 224, _SCANCODE + 227)
KMOD_NONE, KMOD_LSHIFT, KMOD_SHIFT, KMOD_LCTRL, KMOD_CTRL, KMOD_META = 0, 1, 3, 64, 192, 3072
NOEVENT, QUIT, KEYDOWN, KEYUP, TEXTINPUT = 0, 256, 768, 769, 771
MOUSEMOTION, MOUSEBUTTONDOWN, MOUSEBUTTONUP = 1024, 1025, 1026
BUTTON_LEFT, BUTTON_MIDDLE, BUTTON_RIGHT = 1, 2, 3
USEREVENT = 32866
SRCALPHA, RESIZABLE, NOFRAME, SCALED, DOUBLEBUF, FULLSCREEN = 65536, 16, 32, 512, 1 << 30, -1 << 31
OPENGL, HWSURFACE, RLEACCEL, SHOWN, HIDDEN = 2, 1, 16384, 64, 128
