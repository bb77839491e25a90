"""Writes down the comparisons and decisions of instrumented code: see drivers/games.md."""

import math
import operator
from typing import Any, Optional

from _lab import call_stack

from . import variables
from .channel import Message

MOST_RECORDS = 20_000
WATCH, UNCLAIMED = -1, -2  # In place of a site's number.
OPERATORS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge,
             "==": operator.eq, "!=": operator.ne}

trace: Optional[list] = None
covered: set = set()
watched: list = []
last_watch: Optional[list] = None
flipped = -1  # The index of the record whose answer is turned round.
wants_cover = False
right_operand: Any = None


def begin_frame(step: Message) -> None:
    global trace, watched, last_watch, flipped, wants_cover
    trace = [] if step.get("trace") else None
    watched, last_watch = [variables.slots[index] for index in step.get("watch", ())], None
    flipped, wants_cover = step.get("flip", -1), step.get("cover", False)
    covered.clear()


def end_frame() -> Message:
    global trace
    moment()
    records, trace = trace, None
    return {"trace": records or (), "cover": list(covered) if wants_cover else ()}


def moment() -> int:
    """How far the trace is, after noting any change in the numbers that are watched."""
    global last_watch
    if trace is None:
        return 0
    if watched:
        values = [number(slot and slot.read()) for slot in watched]
        if values != last_watch:
            last_watch = values
            trace.append([WATCH, *values])
    return len(trace)


def number(value: Any) -> Any:
    if isinstance(value, (int, float)) and not isinstance(value, bool):
        return value if -1e15 < value < 1e15 else "NaN" if math.isnan(value) else None
    return None


def point(value: Any) -> Optional[list]:
    """Games on a grid compare whole positions."""
    is_pair = (isinstance(value, (tuple, list)) or hasattr(value, "xy")) and len(value) == 2
    return ["point", *value] if is_pair and None not in map(number, value) else None


def record(site: int, first: Any, second: Any, answer: Any) -> Any:
    assert trace is not None
    if moment() == flipped:
        answer = type(answer)() if answer else True
    if len(trace) < MOST_RECORDS:
        trace.append([site, call_stack(), first, second, bool(answer)])
    return answer


def compare(site: int, sign: str, left: Any, right: Any) -> Any:
    global right_operand
    answer = OPERATORS[sign](left, right)
    right_operand = right
    covered.add(2 * site)
    if trace is not None:
        first, second = number(left), number(right)
        if first is None:
            first, second = point(left), point(right)
        if first is not None and second is not None:
            return record(site, first, second, answer)
    return answer


def last_operand() -> Any:
    """The b of a < b < c, which is calculated only once."""
    return right_operand


def decide(site: int, start: int, answer: Any) -> Any:
    if trace is not None:
        answer = record(site, start, None, answer)
    covered.add(2 * site + bool(answer))
    return answer


def library_test(first: list, second: list, answer: Any) -> Any:
    """For a stand-in to call, while there is a trace."""
    return record(UNCLAIMED, first, second, answer)


def claim(site: int, start: int, answer: Any) -> Any:
    """The library's tests since `start` were made for this call."""
    covered.add(2 * site)
    for each in trace[start:] if trace else ():
        if each[0] == UNCLAIMED:
            each[0] = site
    return answer


HOOKS = {"_lab_compare": compare, "_lab_last_operand": last_operand, "_lab_decide": decide,
         "_lab_claim": claim, "_lab_moment": moment}
