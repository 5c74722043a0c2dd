"""A student's file, loaded as if its own problem had been replaced by another.

Such files set a grid at the top, work other globals out from it, and end by calling
the function. So the statements that call it are left out, and before each problem
those that set things up are run again. No problem then depends on the one before.
"""

from __future__ import annotations

import ast
import contextlib
import sys
import traceback
import types
import warnings
from pathlib import Path
from typing import Any, Iterable, Mapping

SET_UP = (ast.Assign, ast.AnnAssign, ast.AugAssign, ast.For, ast.FunctionDef, ast.ClassDef)
PYTHON_2_NAMES = ("xrange", "raw_input", "Queue", "iteritems", "has_key", "maxint", "unicode")


class RefusalError(Exception):
    """The file cannot be tested. The message is a sentence for the student."""


def names_in(node: ast.AST, use: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def parameters(function: ast.FunctionDef) -> list[str]:
    arguments = function.args
    return [each.arg for each in arguments.posonlyargs + arguments.args + arguments.kwonlyargs]


def globals_read(node: ast.AST) -> set[str]:
    if not isinstance(node, ast.FunctionDef):
        return set().union(
            *map(globals_read, ast.iter_child_nodes(node)),
            [node.id] if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) else [],
        )
    declared = {name for n in ast.walk(node) if isinstance(n, ast.Global) for name in n.names}
    own = (set(parameters(node)) | names_in(node, ast.Store)) - declared
    return (set().union(*map(globals_read, node.body)) - own) | globals_read(node.args)


def is_main_guard(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.If) and "__name__" in names_in(statement.test, ast.Load)


def literals(statements: Iterable[ast.AST]) -> dict[str, Any]:
    """The plain values that these statements give to names."""
    values = {}
    for statement in statements:
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            with contextlib.suppress(ValueError, TypeError):
                values[statement.targets[0].id] = ast.literal_eval(statement.value)
    return values


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.body = self._parse().body
        self.functions = {s.name: s for s in self.body if isinstance(s, ast.FunctionDef)}
        self.module = types.ModuleType("student_program")
        self.module.__file__ = str(path)
        self.globals = vars(self.module)
        self._set_up: list[types.CodeType] = []

    def _parse(self) -> ast.Module:
        warnings.simplefilter("ignore")
        try:
            return ast.parse(self.path.read_bytes(), str(self.path))
        except SyntaxError as error:
            text = (error.text or "").strip()
            if "Missing parentheses" in error.msg or text.startswith("print ") or "<>" in text:
                raise RefusalError(self.python_2_sentence()) from error
            where = f"{self.path.name}, line {error.lineno}"
            raise RefusalError(f"{where}, is not valid Python 3: {error.msg}.") from error
        except (OSError, ValueError) as error:
            raise RefusalError(f"{self.path.name} cannot be read as Python: {error}.") from error

    def python_2_sentence(self) -> str:
        return f"{self.path.name} is written in Python 2, and only Python 3 can be tested."

    def is_python_2(self, error: BaseException) -> bool:
        missing = isinstance(error, (NameError, ImportError, AttributeError))
        return missing and any(f"'{name}'" in str(error) for name in PYTHON_2_NAMES)

    def reach(self, node: ast.AST) -> set[str]:
        """The globals that the code reads, itself or through the file's functions and classes."""
        defined = {s.name: s for s in self.body if isinstance(s, (ast.FunctionDef, ast.ClassDef))}
        found: set[str] = set()
        waiting = globals_read(node)
        while waiting:
            name = waiting.pop()
            found.add(name)
            if name in defined:
                waiting |= globals_read(defined[name]) - found
        return found

    def examples(self) -> dict[str, Any]:
        """The values that the file itself uses, at the top or in a function such as main."""
        nested = [n for statement in self.body for n in ast.iter_child_nodes(statement)]
        return {**literals(nested), **self.globals}

    def load(self, function: str) -> None:
        sys.modules[self.module.__name__] = self.module
        left_out: set[str] = set()
        for statement in self.body:
            defines = isinstance(statement, (ast.FunctionDef, ast.ClassDef))
            if is_main_guard(statement):
                self.globals.update({**literals(ast.iter_child_nodes(statement)), **self.globals})
            elif not defines and self.reach(statement) & (left_out | {function}):
                left_out |= names_in(statement, ast.Store) - self.globals.keys()
            else:
                self._run_first(statement)

    def _run_first(self, statement: ast.stmt) -> None:
        code = compile(ast.Module([statement], []), str(self.path), "exec")
        try:
            exec(code, self.globals)
        except BaseException as error:
            if self.is_python_2(error):
                raise RefusalError(self.python_2_sentence()) from error
            reason = traceback.format_exception_only(type(error), error)[-1].strip().rstrip(".")
            where = f"{self.path.name} stops as it loads, in line {statement.lineno}"
            raise RefusalError(f"{where}: {reason}.") from error
        if isinstance(statement, SET_UP) or self._fills_a_global(statement):
            self._set_up.append(code)

    def _fills_a_global(self, statement: ast.stmt) -> bool:
        """Whether it is a call such as frontier.append(init)."""
        call = statement.value if isinstance(statement, ast.Expr) else None
        method = call.func if isinstance(call, ast.Call) else None
        owner = method.value if isinstance(method, ast.Attribute) else None
        return isinstance(owner, ast.Name) and isinstance(
            self.globals.get(owner.id), (list, set, dict)
        )

    def reset(self, given: Mapping[str, Any]) -> None:
        """Sets the file's globals up afresh, around these."""
        for code in self._set_up:
            self.globals.update(given)
            # A statement such as grid[4][2] = 1 may not suit the problem in hand.
            with contextlib.suppress(Exception):
                exec(code, self.globals)

    def trace(self, error: BaseException) -> str:
        """The error as Python would report it, less Searchlight's own calls."""
        lines = []
        for frame in traceback.extract_tb(error.__traceback__):
            if not Path(frame.filename).name.startswith("searchlight_"):
                where = f"{Path(frame.filename).name}, line {frame.lineno}, in {frame.name}"
                lines.append(f"{where}: {frame.line}")
        reason = "".join(traceback.format_exception_only(type(error), error)).strip()
        return "\n".join([*dict.fromkeys(lines), reason])
