"""Chooses the function that fits a task, and fills its parameters and globals by name."""

from __future__ import annotations

import ast
import re
from functools import partial
from typing import Any, Callable

from searchlight_source import RefusalError, Source, literals, parameters
from searchlight_values import convert

PLACE = r"(_?(node|pos|position|point|state|cell|vertex|loc|location|coords?|city))?"
NAMES = {
    "grid": r"(the_?)?(grid|maze|map|world|board|matrix|labyrinth)(_?map)?",
    "graph": r"graph(_?nodes)?|adj(acency)?(_?list)?|edges",
    "start": r"(start(ing)?|init(ial)?|source|src|begin|origin)" + PLACE,
    "goal": r"(goal|end(ing)?|target|dest(ination)?|dst|finish|stop)" + PLACE,
    "starts": r"starts|tokens|(start|init(ial)?)_?(positions|cells|states)|positions",
    "first": r"((start|token|pos)_?)?a|(start|token|pos)_?1|a_?(start|pos)",
    "second": r"((start|token|pos)_?)?b|(start|token|pos)_?2|b_?(start|pos)",
    "cost": r"cost(_?step)?|(step|move)_?cost",
    "h": r"h|heuristics?(_?(table|values|fn|func|function))?|h_?(table|values)",
    "side": r"side(_?length)?|n|(cube_?)?size",
}
# As globals these as often mean something else: a builtin, a height, or the points along an edge.
UNSURE_GLOBALS = {"map", "n", "N", "size", "SIZE", "a", "b"}
# For each task: what a function must use, what it may use, and what it is likely to be called.
SEARCH = r"search|star|path|route|solve|plan|bfs|ucs|dijkstra"
TASKS = {
    "values": (["grid", "goal"], ["cost"], r"val|dist|cost"),
    "policy": (["grid", "goal"], ["cost"], r"polic"),
    "path": (["grid", "start", "goal"], ["cost", "h"], SEARCH),
    "graph": (["graph", "start", "goal"], ["h"], SEARCH),
    "tokens": (["grid", "starts", "goal"], ["first", "second"], SEARCH + r"|moves"),
    "knight": (["start", "goal"], ["side"], SEARCH + r"|knight"),
}


def field_for(name: str, task: str) -> str | None:
    needed, optional, _ = TASKS[task]
    fields = [f for f in needed + optional if re.fullmatch(NAMES[f], name, re.IGNORECASE)]
    return fields[0] if fields else None


class Fitted:
    """A function, with the field of a problem that each of its names stands for."""

    def __init__(self, source: Source, task: str, node: ast.FunctionDef) -> None:
        self.source = source
        self.task = task
        self.name = node.name
        self.reach = source.reach(node)
        self.by_parameter = self._fields(parameters(node))
        self.by_global = self._fields(sorted(self.reach - source.functions.keys() - UNSURE_GLOBALS))
        self.fields = sorted({*self.by_parameter.values(), *self.by_global.values()})
        positional = [each.arg for each in node.args.posonlyargs + node.args.args]
        required = positional[: len(positional) - len(node.args.defaults)]
        self.unfilled = [name for name in required if name not in self.by_parameter]
        self.positional_only = [each.arg for each in node.args.posonlyargs]
        self.examples: dict[str, Any] = {}
        self.replaced: dict[str, str] = {}

    def _fields(self, names: list[str]) -> dict[str, str]:
        return {name: field for name in names if (field := field_for(name, self.task))}

    def missing(self) -> list[str]:
        has = {*self.fields, *(["starts"] if {"first", "second"} <= {*self.fields} else [])}
        return [field for field in TASKS[self.task][0] if field not in has]

    def load(self) -> None:
        self.source.load(self.name)
        for name in self.unfilled:
            if name not in self.source.globals:
                given = ", ".join(TASKS[self.task][0] + TASKS[self.task][1][:1])
                raise RefusalError(
                    f"{self.name} has a parameter {name}, and the task {self.task} fills"
                    f" parameters by names such as {given.replace(', first', '')}."
                )
        if self.missing():
            raise RefusalError(
                f"{self.name} has no parameter or global called {self.missing()[0]},"
                f" so it cannot be given a problem of the task {self.task}."
            )
        for name, value in self.source.examples().items():
            field = field_for(name, self.task)
            if field and not callable(value):
                self.examples.setdefault(field, value)
        self._choose_globals()

    def _choose_globals(self) -> None:
        """Those that the file states outright. One that it works out from them is left to it."""
        own = self.source.globals
        for name, field in self._fields([n for n in own if n not in UNSURE_GLOBALS]).items():
            is_height = field == "h" and isinstance(own[name], int)
            is_second = field in self.replaced.values() and name not in literals(self.source.body)
            if not (callable(own[name]) or is_height or is_second):
                self.replaced[name] = field
        self.replaced.update({n: field for n, field in self.by_global.items() if n not in own})

    def prepare(self, problem: dict[str, Any]) -> Callable[[], Any]:
        """The call for a problem. Each use gets its own copy, since many programs change theirs."""

        def filled(names: dict[str, str]) -> dict[str, Any]:
            return {name: convert(field, problem, self.examples) for name, field in names.items()}

        self.source.reset(filled(self.replaced))
        self.source.globals.update(filled(self.replaced))
        arguments = {name: self.source.globals[name] for name in self.unfilled}
        arguments.update(filled(self.by_parameter))
        leading = [arguments.pop(name) for name in self.positional_only if name in arguments]
        return partial(self.source.globals[self.name], *leading, **arguments)


def choose(source: Source, task: str, name: str) -> Fitted:
    functions = [Fitted(source, task, node) for node in source.functions.values()]
    fitting = [f for f in functions if f.name == name] if name else likeliest(functions, task)
    if len(fitting) == 1:
        fitting[0].load()
        return fitting[0]
    file = source.path.name
    if not functions:
        raise RefusalError(f"{file} has no function outside a class, so there is none to test.")
    listed = ", ".join(f.name for f in fitting or functions)
    if fitting:
        raise RefusalError(f"Several functions in {file} fit the task. Name one of {listed}.")
    wanted = f"called {name}" if name else f"that uses {', '.join(TASKS[task][0])}"
    raise RefusalError(f"{file} has no function {wanted}. It has {listed}.")


def likeliest(functions: list[Fitted], task: str) -> list[Fitted]:
    """Those that use what the task gives, narrowed by each sign that leaves any."""
    fitting = [f for f in functions if not f.missing()]
    signs: list[Callable[[Fitted], object]] = [
        lambda f: not re.match(r"main$|test|print|show|draw|demo", f.name),
        lambda f: not f.unfilled,
        lambda f: re.search(TASKS[task][2], f.name, re.IGNORECASE),
        lambda f: not any(f.name in other.reach for other in fitting if other is not f),
    ]
    for sign in signs:
        fitting = [f for f in fitting if sign(f)] or fitting
    return fitting
