"""Requests, replies and errors: see README.md in core/engine."""

import json
import re

import _lab

PROJECT = "/project/"
CODE_FILE = PROJECT + "<code>"  # The name of source that comes in a request.
MOST_OUTPUT = 100_000
REAL_LIBRARY = re.compile(r"pgzero/|pygame/sprite\.py")

Message = dict  # Of JSON values.

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class TooMuchOutput(BaseException):
    """Not an Exception, so that a learner's own handler lets it through."""


class AsksForInput(BaseException):
    pass


class LabLacks(BaseException):
    """Names something that is real, but that the lab does not have."""


# In RunError::Kind's terms.
ERROR_KINDS = (SyntaxError, RecursionError, MemoryError, SystemExit, TooMuchOutput, AsksForInput,
               LabLacks)


class Effects:
    """What the code does besides returning. It also stands in for standard output."""

    encoding = "utf-8"
    printed = ""
    stopped = False

    def write(self, text: str) -> None:
        self.printed += text
        if len(self.printed) > MOST_OUTPUT:
            raise TooMuchOutput

    def flush(self) -> None:
        pass


effects = Effects()


def send(part: object) -> None:
    _lab.send(encode(part) + ",")


def next_request() -> Message:
    """Ends the reply, and waits."""
    return json.loads(_lab.await_request())


def send_error(error: BaseException) -> None:
    file, line, text = "", 0, str(error)
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename.startswith(PROJECT):
            file, line = trace.tb_frame.f_code.co_filename, trace.tb_lineno
        elif not trace.tb_next and REAL_LIBRARY.search(trace.tb_frame.f_code.co_filename):
            line = 0  # It runs on a stand-in, which may be what it tripped over.
        trace = trace.tb_next
    if isinstance(error, SyntaxError):
        text = error.msg
        if str(error.filename).startswith(PROJECT):
            file, line = str(error.filename), error.lineno or 0
    name = type(error).__name__
    kind = next((each.__name__ for each in ERROR_KINDS if isinstance(error, each)), "Exception")
    if text.endswith("into an index-sized integer"):  # A list too long for 32 bits.
        kind = "MemoryError"
    message = text if kind == "LabLacks" else f"{name}: {text}" if text else name
    send({"error": {"kind": kind, "message": message[:300], "file": file, "line": line}})
