"""Calls a student's function for Searchlight: searchlight_runner.py FILE TASK FUNCTION.

Each line of standard input is a problem in JSON. Each line of standard output is a
JSON list of strings, of which the first says what the rest are:

    ready NAME FIELD...        the function was found, and uses these fields of a problem
    refused SENTENCE           it cannot be tested
    answered PRINTED PART...   the parts are what it returned
    crashed PRINTED ERROR
    flooded
"""

from __future__ import annotations

import contextlib
import io
import json
import os
import queue
import sys
import threading
from pathlib import Path
from random import seed
from typing import TextIO

from searchlight_fitting import Fitted, choose
from searchlight_source import RefusalError, Source
from searchlight_values import describe

MOST_OUTPUT = 1 << 20


class Flood(BaseException):
    """Not an Exception, so that the student's own handlers let it through."""


class Printout(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() + len(text) > MOST_OUTPUT:
            raise Flood
        return super().write(text)


def take_streams() -> tuple[TextIO, TextIO]:
    """Keeps standard input and output for Searchlight, out of the student's reach."""
    requests = open(os.dup(0), encoding="utf-8")
    messages = open(os.dup(1), "w", encoding="utf-8")
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)
    os.dup2(nothing, 1)
    return requests, messages


def listen(requests: TextIO, problems: queue.Queue[str]) -> None:
    """Ends this process when Searchlight goes away, even in the middle of an endless loop."""
    for line in requests:
        problems.put(line)
    os._exit(0)


def answer(source: Source, function: Fitted, problem: str) -> list[str]:
    printout = Printout()
    try:
        seed(0)
        call = function.prepare(json.loads(problem))
        with contextlib.redirect_stdout(printout), contextlib.redirect_stderr(Printout()):
            parts = describe(call())
    except Flood:
        return ["flooded"]
    except BaseException as error:
        if isinstance(error, SystemExit) and not error.code:
            # Many programs print their answer and then call exit().
            return ["answered", printout.getvalue()]
        if source.is_python_2(error):
            return ["refused", source.python_2_sentence()]
        return ["crashed", printout.getvalue(), source.trace(error)]
    if sum(map(len, parts)) > MOST_OUTPUT:
        return ["flooded"]
    return ["answered", printout.getvalue(), *parts]


def main() -> None:
    file, task, name = sys.argv[1:]
    requests, messages = take_streams()
    problems: queue.Queue[str] = queue.Queue()
    threading.Thread(target=listen, args=(requests, problems), daemon=True).start()

    def send(message: list[str]) -> None:
        print(json.dumps(message), file=messages, flush=True)

    sys.argv = [file]
    sys.path[0] = str(Path(file).parent)
    try:
        source = Source(Path(file))
        function = choose(source, task, name)
    except RefusalError as refusal:
        send(["refused", str(refusal)])
        return
    send(["ready", function.name, *function.fields])
    while True:
        send(answer(source, function, problems.get()))


if __name__ == "__main__":
    main()
