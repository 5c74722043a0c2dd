"""Gives a problem's fields the types that a program expects, and writes its result as text."""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator
from typing import Any, Dict, List


class Position(List[int]):
    """A position for a file with no example of its own, which may expect a list or a tuple."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(tuple(self))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple)) and tuple(self) == tuple(other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __lt__(self, other: Any) -> bool:
        return tuple(self) < tuple(other)

    def __gt__(self, other: Any) -> bool:
        return tuple(self) > tuple(other)

    def __add__(self, other: Any) -> Any:
        return tuple(self) + other if isinstance(other, tuple) else list(self) + other

    def __radd__(self, other: Any) -> Any:
        return other + (tuple(self) if isinstance(other, tuple) else list(self))


class VertexEstimates(Dict[str, int]):
    """A graph's h, which may be indexed or called."""

    def __call__(self, vertex: str, *_: object) -> int:
        return self[vertex]


class CellEstimates(List[List[int]]):
    """A grid's h, which may be indexed or called."""

    def __call__(self, cell: Any, *_: object) -> int:
        return self[int(cell[0])][int(cell[1])]


def convert(field: str, problem: dict[str, Any], examples: dict[str, Any]) -> Any:
    """A fresh copy of a field, in the shape of the file's own example if it has one."""
    example = examples.get(field)
    if field == "grid":
        rows = [list(row) for row in problem["grid"]]
        return sys.modules["numpy"].array(rows) if hasattr(example, "ndim") else rows
    if field == "graph":
        as_pairs = isinstance(example, dict) and any(isinstance(v, list) for v in example.values())
        edges = problem["graph"].items()
        return {vertex: list(out.items()) if as_pairs else dict(out) for vertex, out in edges}
    if field == "h":
        return VertexEstimates(problem["h"]) if "h" in problem else cell_estimates(problem)
    if field == "starts":
        first = example[0] if isinstance(example, (list, tuple)) and example else None
        starts = [position(start, first) for start in problem["starts"]]
        return tuple(starts) if isinstance(example, tuple) else starts
    value = problem["starts"][field == "second"] if field in ("first", "second") else problem[field]
    return position(value, example) if isinstance(value, list) else value


def position(coordinates: list[int], example: object) -> Any:
    if isinstance(example, tuple):
        return tuple(coordinates)
    return list(coordinates) if isinstance(example, list) else Position(coordinates)


def cell_estimates(problem: dict[str, Any]) -> CellEstimates:
    """The larger of the two distances, which never overestimates with four moves or with eight."""
    grid, (goal_row, goal_column) = problem["grid"], problem["goal"]
    return CellEstimates(
        [max(abs(r - goal_row), abs(c - goal_column)) * problem["cost"] for c in range(len(row))]
        for r, row in enumerate(grid)
    )


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, (list, tuple, deque, Iterator)):
        return [plain(item) for item in value]
    return value


def describe(result: Any) -> list[str]:
    """The result as text. One such as (path, cost) is several parts, of which any may answer."""
    if result is None:
        return []
    if isinstance(result, dict):
        if all(isinstance(key, str) for key in result):
            return [f"{key}: {plain(value)}" for key, value in result.items()]
        return [repr(result)]
    value = plain(result)
    if isinstance(value, list) and has_parts(value, isinstance(result, tuple)):
        return [str(part) for part in value]
    return [str(value)]


def has_parts(items: list[Any], is_tuple: bool) -> bool:
    def shape(item: Any) -> object:
        if isinstance(item, list):
            return "row" if item and all(isinstance(i, (int, float)) for i in item) else "list"
        return "number" if isinstance(item, (int, float)) else type(item)

    shapes = set(map(shape, items))
    if is_tuple:
        return len(shapes) > 1 or "list" in shapes
    return "number" in shapes and len(shapes) > 1
