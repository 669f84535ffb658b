"""Proves, evaluates and advises on strategies for the game of Mastermind.

There is a function for each command of the `mastermind` program. It takes the command's operands,
then `rows=[...]` and the flags as keywords, and returns the JSON answer as a dict.
"""

import os
import tempfile
from collections.abc import Callable, Iterable
from typing import Any

from . import _bridge
from . import answers as answers


class Error(Exception):
    """Bad input, an unusable file or a limit. If only a write failed, `answer` is the answer."""

    def __init__(self, message: str, answer: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.answer = answer


def _text(value: object) -> str:
    if isinstance(value, os.PathLike):
        return str(os.fspath(value))
    return ",".join(map(_text, value)) if isinstance(value, list | tuple) else str(value)


def _rows(rows: Iterable[str | tuple[str, str]] | None) -> list[str]:
    items = [rows] if isinstance(rows, str) else rows or []
    return [row if isinstance(row, str) else "=".join(row) for row in items]


def _run(
    name: str,
    operands: Iterable[object],
    flags: dict[str, Any],
    strategy: _bridge.Strategy | None = None,
) -> Any:
    args = name.split()
    if name == "certify" or flags.get("certify"):
        flags.setdefault("checker", _bridge.FOLDER / "mastermind-check")
    for keyword, value in flags.items():
        flag = "--" + keyword.replace("_", "-")
        if value is True:
            args.append(flag)
        elif value is not None and value is not False:
            args += [f"{flag}={_text(value)}"] if _text(value) else [flag, ""]
    response = _bridge.respond(
        args + [_text(item) for item in operands if item is not None], strategy
    )
    if "error" in response:
        raise Error(response["error"], response.get("answer"))
    return response["answer"]


def _with_rows(name: str) -> Callable[..., Any]:
    def command(
        board: object = None, rows: Iterable[str | tuple[str, str]] | None = None, **flags: Any
    ) -> Any:
        return _run(name, [board, *_rows(rows)], flags)

    return _named(command, name)


def _plain(name: str) -> Callable[..., Any]:
    def command(*operands: object, **flags: Any) -> Any:
        if "board" in flags:
            operands = (flags.pop("board"), *operands)
        lists = (item if isinstance(item, list | tuple) else [item] for item in operands)
        return _run(name, [each for items in lists for each in items], flags)

    return _named(command, name)


def _named(command: Callable[..., Any], name: str) -> Callable[..., Any]:
    command.__name__ = command.__qualname__ = name.replace(" ", "_")
    command.__doc__ = f"The answer of `mastermind {name} --json`, whose `--help` lists the flags."
    return command


solve = _with_rows("solve")
certify = _with_rows("certify")
rank = _with_rows("rank")
hint = _with_rows("hint")
review = _with_rows("review")
puzzle_solve = _with_rows("puzzle solve")
sweep = _plain("sweep")
puzzle_generate = _plain("puzzle generate")
puzzle_static = _plain("puzzle static")
puzzle_book = _plain("puzzle book")
checkpoint_export = _plain("checkpoint export")
checkpoint_import = _plain("checkpoint import")


def evaluate(
    board: str,
    rows: Iterable[str | tuple[str, str]] | None = None,
    *,
    strategy: object = None,
    **flags: Any,
) -> Any:
    """Plays strategies against every secret: names, one function `f(rows, secrets)`, or a list."""
    items = strategy if isinstance(strategy, list | tuple) else [strategy] if strategy else []
    functions = [item for item in items if callable(item)]
    if len(functions) > 1:
        raise Error("evaluate plays one function at a time")
    flags["strategy"] = [item for item in items if not callable(item)] or None
    if functions:
        flags.setdefault("threads", 1)  # So that the function's calls come in a fixed order.
    return _run("evaluate", [board, *_rows(rows)], flags, functions[0] if functions else None)


def verify(file: object, rows: Iterable[str | tuple[str, str]] | None = None, **flags: Any) -> Any:
    """Replays a strategy file against every secret."""
    return _run("verify", [file, *_rows(rows)], flags)


def improve(file: object, rows: Iterable[str | tuple[str, str]] | None = None, **flags: Any) -> Any:
    """Writes a strategy that is at least as good as a file's."""
    return _run("improve", [file, *_rows(rows)], flags)


def audit(file: object, rows: Iterable[str | tuple[str, str]] | None = None, **flags: Any) -> Any:
    """Where a strategy gives guesses away: a file's, or with `board=`, a function's."""
    if not callable(file):
        return _run("audit", [file, *_rows(rows)], flags)
    if "board" not in flags:
        raise Error("give the function's board, as in board='4x6'")
    search = {key: flags.pop(key, None) for key in ("time_limit", "memory", "threads")}
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "strategy.json")
        evaluate(flags.pop("board"), rows, strategy=file, output=path, **flags)
        return _run("audit", [path], search)


def score(guess: str, secret: str, feedback: str = "counts") -> str:
    """The reply that a guess gets, as in `1/2`."""
    texts = (text.replace("\0", "?").encode() for text in (guess, secret, feedback))
    reply: str = _bridge.native.mastermind_score(*texts).decode()
    if reply.startswith("!"):
        raise Error(reply[1:])
    return reply
