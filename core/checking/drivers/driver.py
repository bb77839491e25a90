"""Runs one learner's Python for Hitbox Lab. See protocol.md beside this file."""

import builtins
import json
import math
import signal
import sys
import time

FILE = "<learner>"
POSITION, FAR_CORNER, SIZES, CENTRE, WHOLE, LIST = range(9, 15)
PAIRS = {POSITION: 0, FAR_CORNER: 5, SIZES: 2, CENTRE: 7}  # Where each starts in numbers_of.
CALL_SECONDS = 1.0
MOST_OUTPUT = 100_000

Message = dict  # Of JSON values.


class NeverEnds(BaseException):
    """Not an Exception, so that a learner's own handler lets it through."""


class TooMuchOutput(BaseException):
    pass


class AsksForInput(BaseException):
    pass


class Effects:
    """What the code does besides returning. It also stands in for standard output."""

    printed = ""
    stopped = False

    def write(self, text: str) -> None:
        self.printed += text
        if len(self.printed) > MOST_OUTPUT:
            raise TooMuchOutput

    def flush(self) -> None:
        pass


effects = Effects()


class Pyxel:
    """Its maths works, and everything else does nothing."""

    width = height = 256
    mouse_x = mouse_y = frame_count = 0
    sqrt, floor, ceil = math.sqrt, math.floor, math.ceil

    def sin(self, degrees: float) -> float:
        return math.sin(math.radians(degrees))

    def cos(self, degrees: float) -> float:
        return math.cos(math.radians(degrees))

    def atan2(self, y: float, x: float) -> float:
        return math.degrees(math.atan2(y, x))

    def sgn(self, value: float) -> int:
        return (value > 0) - (value < 0)

    def rndi(self, low: int, _high: int) -> int:
        return low

    rndf = rndi

    def text(self, _x: float, _y: float, words: str, _colour: int) -> None:
        effects.write(words)

    def quit(self) -> None:
        effects.stopped = True

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return 0 if name.isupper() else Nothing()


class Nothing:
    """Any call, field or item of it is nothing again, and it is false."""

    def __call__(self, *_arguments: object, **_named: object) -> "Nothing":
        return self

    __getattr__ = __getitem__ = __setitem__ = __call__

    def __bool__(self) -> bool:
        return False


class Vector(tuple):
    x = w = width = property(lambda self: self[0])
    y = h = height = property(lambda self: self[1])


class Plain:
    pass


def numbers_of(x: int, y: int, width: int, height: int) -> tuple:
    """In the order of Role."""
    half_width = width / 2 if width % 2 else width // 2
    half_height = height / 2 if height % 2 else height // 2
    return x, y, width, height, half_width, x + width, y + height, x + half_width, y + half_height


class Attempt:
    """The learner's code, loaded under one reading."""

    def __init__(self, reading: Message) -> None:
        self.reading = reading
        # A dataclass looks up the module that it is in.
        module = sys.modules["learner"] = type(sys)("learner")
        self.names = vars(module)
        self.code = compile(reading["source"], FILE, "exec")
        self.own: object = None
        if reading["function"]:
            exec(self.code, self.names)
            if reading["class"]:
                self.own = self.construct(reading["class"], numbers_of(0, 0, 2, 2))

    def construct(self, name: str, numbers: tuple) -> object:
        kind = self.names[name]
        try:
            return kind(*(self.value(role, numbers) for role in self.reading["constructors"][name]))
        except Exception:
            if hasattr(kind, "_fields"):  # A named tuple, whose fields cannot be set afterwards.
                roles = dict(self.reading["fields"])
                return kind(*(self.value(roles.get(key, 0), numbers) for key in kind._fields))
            return kind.__new__(kind)

    def value(self, role: int, numbers: tuple) -> object:
        if role < POSITION:
            return numbers[role]
        if role in PAIRS:
            return Vector(numbers[PAIRS[role]:][:2])
        if role == WHOLE:
            return self.shape(self.reading["shapeClass"], numbers)
        return [self.value(WHOLE, numbers)] if role == LIST else 1

    def shape(self, name: str, numbers: tuple) -> object:
        fields = self.reading["fields"]
        if self.reading["form"] == "tuple":
            return tuple([self.value(role, numbers) for _, role in fields])
        if self.reading["form"] == "dict":
            return {key: self.value(role, numbers) for key, role in fields}
        made = self.construct(name, numbers) if name else Plain()
        for key, role in () if isinstance(made, tuple) else fields:
            object.__setattr__(made, key, self.value(role, numbers))  # Also if it is frozen.
        return made

    def put(self, place: str, name: str, value: object) -> None:
        if place == "own":
            setattr(self.own, name, value)
            return
        self.names[name] = value
        if name.startswith("mouse_"):
            setattr(sys.modules["pyxel"], name, value)

    def call(self, scene: list) -> object:
        reading = self.reading
        shapes = numbers_of(*scene[:4]), numbers_of(*scene[4:])
        arguments = []
        for place, name, role, shape in reading["inputs"]:
            if place == "parameter":
                arguments.append(self.value(role, shapes[shape]))
            elif place == "self":
                self.own = self.shape(reading["class"], shapes[shape])
            else:
                self.put(place, name, self.value(role, shapes[shape]))
        reply = reading["reply"]
        if reply == "flag":
            place, flag, means_hit = reading["flag"]
            self.put(place, flag, not means_hit)
        effects.printed, effects.stopped = "", False

        result = None
        if not reading["function"]:
            exec(self.code, self.names)
        elif reading["class"]:
            result = getattr(self.own, reading["function"])(*arguments)
        else:
            result = self.names[reading["function"]](*arguments)

        if reply == "flag":
            result = getattr(self.own, flag) if place == "own" else self.names[flag]
            return bool(result) == means_hit
        if reply == "prints":
            return effects.printed.strip()
        return effects.stopped if reply == "stops" else result

    def ask(self, scenes: list, seconds: float, reply: Message) -> None:
        """Fills `reply` as it goes, so that an error leaves the answers before it."""
        answers = reply["answers"] = []
        end = time.monotonic() + seconds
        for scene in scenes:
            result = self.call(scene)
            if self.reading["reply"] == "prints":
                answers.append({"printed": str(result)[:80]})
            elif type(result) in (bool, int) and result in (0, 1):
                answers.append(1 if result else 0)
            else:
                answers.append(repr(result)[:80])
            if time.monotonic() > end:
                return


def describe(error: BaseException) -> Message:
    line = 0
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    text = str(error)
    if isinstance(error, SyntaxError):
        line, text = error.lineno or 0, error.msg
    name = type(error).__name__
    return {"error": f"{name}: {text}"[:300] if text else name, "line": line}


def allow_seconds(seconds: float) -> None:
    """Of processor time. Where there is no such timer, the parent's own limit still holds."""
    if hasattr(signal, "setitimer"):
        signal.setitimer(signal.ITIMER_PROF, seconds)


def refuse(error: type) -> object:
    def raise_it(*_arguments: object) -> None:
        raise error

    return raise_it


def main() -> None:
    requests, replies = sys.stdin, sys.stdout
    vars(sys).update(stdout=effects, stderr=effects, stdin=None)
    vars(builtins).update(input=refuse(AsksForInput), exit=sys.exit, quit=sys.exit)
    vars(sys)["modules"]["pyxel"] = Pyxel()
    if hasattr(signal, "setitimer"):
        vars(signal)["signal"](signal.SIGPROF, refuse(NeverEnds))

    attempt = None
    for line in requests:
        request = json.loads(line)
        reply: Message = {"done": True}
        try:
            allow_seconds(CALL_SECONDS + request.get("seconds", 0))
            if "compile" in request:
                compile(request["compile"], FILE, "exec")
            elif "load" in request:
                attempt = Attempt(request["load"])
            elif attempt:
                attempt.ask(request["ask"], request["seconds"], reply)
            allow_seconds(0)
        except BaseException as error:
            allow_seconds(0)
            reply.update(describe(error))
        print(json.dumps(reply), file=replies, flush=True)


main()
