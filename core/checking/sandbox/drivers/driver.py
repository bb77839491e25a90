"""Runs one learner's Python for Hitbox Lab. See protocol.md beside this file."""

import builtins
import functools
import json
import signal
import sys
import time
import types

FILE = "<learner>"
POSITION, FAR_CORNER, SIZES, CENTRE, WHOLE, LIST = range(9, 15)
PAIRS = {POSITION: 0, FAR_CORNER: 5, SIZES: 2, CENTRE: 7}  # Where each starts in numbers_of.
CALL_SECONDS = 1.0
MOST_OUTPUT = 100_000
MOST_NOTES = 2000
ARGUMENT = -1  # In place of the index of a note.
WRITING_FLAGS = 0x3 | 0x40 | 0x100 | 0x200 | 0x400  # Write, create or truncate, on any system.
OUTSIDE_WORLD = {"os", "shutil", "socket", "subprocess", "ctypes", "mmap", "sqlite3", "webbrowser",
                 "winreg", "_winapi", "msvcrt"}  # The first word of Python's audit events.
REQUESTS, REPLIES = sys.stdin, sys.stdout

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
    guessed = False  # It has calculated with something that only the real library knows.

    def write(self, text: str) -> None:
        self.printed += text
        if len(self.printed) > MOST_OUTPUT:
            raise TooMuchOutput

    def flush(self) -> None:
        pass


effects = Effects()


class Vector(tuple):
    x = w = width = property(lambda self: self[0])
    y = h = height = property(lambda self: self[1])


class Plain:
    pass


def shown(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    fields = getattr(value, "__dict__", None)
    if fields and not callable(value):
        return ", ".join(f"{key}={each!r:.12}" for key, each in fields.items()).join("{}")[:80]
    return repr(value)[:80]


def numbers_of(x: int, y: int, width: int, height: int) -> tuple:
    """In the order of Role."""
    half_width = width / 2 if width % 2 else width // 2
    half_height = height / 2 if height % 2 else height // 2
    return x, y, width, height, half_width, x + width, y + height, x + half_width, y + half_height


@functools.lru_cache(maxsize=4)
def compiled(source: str, file: str = FILE) -> types.CodeType:
    """The same text comes again for each reading that is tried."""
    return compile(source, file, "exec")


class Attempt:
    """The learner's code, loaded under one reading."""

    def __init__(self, reading: Message) -> None:
        self.reading = reading
        # A dataclass looks up the module that it is in.
        module = sys.modules["learner"] = type(sys)("learner")
        self.names = vars(module)
        self.names["hitboxLabNote"] = self.note
        self.notes: list = []
        self.code = compiled(reading["source"])
        self.own: object = None
        if reading["function"]:
            exec(self.code, self.names)
            if reading["class"]:
                self.own = self.construct(reading["class"], numbers_of(0, 0, 2, 2))

    def note(self, index: int, value: object) -> object:
        if len(self.notes) < MOST_NOTES:
            self.notes.append([index, shown(value)])
        return value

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
        for argument in arguments if reading["notes"] else ():
            self.note(ARGUMENT, argument)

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
        self.notes = reply["notes"] = []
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


def guard(event: str, arguments: tuple) -> None:
    """Where the system does not confine this process, it stops accidents. It is no sandbox."""
    if event in ("open", "os.listdir", "os.scandir"):
        path = str(arguments[0]).lower()
        writes = event == "open" and arguments[2] & WRITING_FLAGS
        if writes or ".." in path or not path.startswith(sys.base_prefix.lower()):
            raise PermissionError(f"{event}: {arguments[0]}")  # Python may read its own library.
    elif event.partition(".")[0] in OUTSIDE_WORLD:
        raise PermissionError(event)


def exchange(reply: Message) -> Message:
    """Sends a reply, and waits for the next request."""
    allow_seconds(0)
    print(json.dumps({"done": True, "guessed": effects.guessed, **reply}), file=REPLIES, flush=True)
    return next_request()


def next_request() -> Message:
    request = json.loads(REQUESTS.readline() or "null")
    if request is None:
        posix_or_nt = sys.modules["nt" if sys.platform == "win32" else "posix"]
        posix_or_nt._exit(0)  # An exception could be caught by a learner's game.
    allow_seconds(CALL_SECONDS + request.get("seconds", 0))
    return request


def run_script(source: str) -> Message:
    names: Message = {"__name__": "lab"}
    exec(compiled(source, "<lab>"), names)
    return names


def main() -> None:
    vars(sys).update(stdout=effects, stderr=effects, stdin=None)
    vars(builtins).update(input=refuse(AsksForInput), exit=sys.exit, quit=sys.exit)
    vars(time)["sleep"] = lambda _seconds: None  # A pause changes no answer.
    if hasattr(signal, "setitimer"):
        vars(signal)["signal"](signal.SIGPROF, refuse(NeverEnds))
    if "--guard" in sys.argv:
        sys.addaudithook(guard)

    attempt = None
    request = next_request()
    while True:
        reply: Message = {}
        try:
            if "library" in request:
                library = run_script(request["library"])
                stage = library["Stage"](effects)
            if "compile" in request:
                compiled(request["compile"])
            elif "lower" in request:
                lower = run_script(request["script"])["lower"]
                reply["tree"] = lower(request["lower"])
            elif "load" in request:
                attempt = Attempt(request["load"])
            elif "play" in request:
                run_script(request["script"])["Game"](stage, request, reply, exchange).run(FILE)
            elif attempt:
                attempt.ask(request["ask"], request["seconds"], reply)
            allow_seconds(0)
        except BaseException as error:
            allow_seconds(0)
            reply.update(describe(error))
        request = exchange(reply)


main()
