from collections.abc import Callable, Iterable, Sequence
from os import PathLike
from typing import Any, Literal, TypedDict

from typing_extensions import Unpack

from . import answers as answers

_Path = str | PathLike[str]
_Rows = Iterable[str | tuple[str, str]] | None
_Strategy = Callable[[list[tuple[str, str]], list[str]], str]
_Feedback = Literal["counts", "positional", "exact"]

class _Machine(TypedDict, total=False):
    threads: int
    kernel: str

class _Rules(_Machine, total=False):
    repeats: Literal["all", "guesses", "none"]
    blanks: bool
    feedback: _Feedback
    symbols: str
    names: Sequence[str]

class _Position(_Rules, total=False):
    history: _Path
    replies: Literal["black-white", "white-black", "total-black", "wordle"]

class _Timed(TypedDict, total=False):
    time_limit: float | None

class _Budget(_Timed, total=False):
    memory: str

class _Secrets(TypedDict, total=False):
    secrets: _Path

class _Output(TypedDict, total=False):
    output: _Path
    format: Literal["json", "paths", "dot", "braces"]

class _Restrictions(TypedDict, total=False):
    max_guesses: int | None
    consistent: bool

class _Problem(_Position, _Budget, _Restrictions, total=False):
    objective: Literal["average", "worst"]
    first: str | None
    at_least: int

class _Solve(_Problem, _Secrets, _Output, total=False):
    within: int | None
    checkpoint: _Path
    certificate: _Path
    width: int

class _Certify(_Problem, total=False):
    output: _Path
    checker: _Path

class _Rank(_Position, _Budget, _Restrictions, _Secrets, total=False):
    top: int
    all: bool

class _Evaluate(_Position, _Secrets, _Output, total=False):
    effort: int
    consistent: bool
    first: str | None
    plot: _Path

class _Verify(_Position, _Secrets, total=False):
    board: str

class _Audit(_Verify, _Budget, total=False):
    all: bool

class _Improve(_Verify, _Budget, _Output, total=False):
    max_guesses: int | None

class _Hint(_Position, _Timed, _Secrets, total=False):
    all: bool

class _Review(_Position, _Timed, total=False): ...

class _Sweep(_Rules, _Budget, total=False):
    pegs: int | str
    colors: int | str
    output: _Path
    effort: int
    objective: Literal["average", "worst"]
    consistent: bool
    certify: bool
    checker: _Path

class _PuzzleStatic(_Rules, _Timed, total=False): ...

class _Puzzles(_Rules, _Timed, total=False):
    count: int
    rows: int
    seed: int
    difficulty: str | Sequence[str]
    giveaways: bool
    output: _Path

class _PuzzleGenerate(_Puzzles, total=False):
    format: Literal["text", "jsonl", "html", "csv"]

class _PuzzleBook(_Puzzles, total=False):
    title: str
    paper: Literal["a4", "letter"]

class _PuzzleSolve(_Position, _Timed, total=False):
    id: str
    limit: int
    audit: bool
    explain: bool

class Error(Exception):
    answer: dict[str, Any] | None
    def __init__(self, message: str, answer: dict[str, Any] | None = None) -> None: ...

def score(guess: str, secret: str, feedback: _Feedback = "counts") -> str: ...
def solve(board: str, rows: _Rows = None, **flags: Unpack[_Solve]) -> answers.Solve: ...
def certify(board: str, rows: _Rows = None, **flags: Unpack[_Certify]) -> answers.Certify: ...
def rank(board: str, rows: _Rows = None, **flags: Unpack[_Rank]) -> answers.Rank: ...
def evaluate(
    board: str,
    rows: _Rows = None,
    *,
    strategy: str | _Strategy | Sequence[str | _Strategy] | None = None,
    **flags: Unpack[_Evaluate],
) -> answers.Evaluate: ...
def verify(file: _Path, rows: _Rows = None, **flags: Unpack[_Verify]) -> answers.Verify: ...
def audit(file: _Path | _Strategy, rows: _Rows = None, **flags: Unpack[_Audit]) -> answers.Audit: ...
def improve(file: _Path, rows: _Rows = None, **flags: Unpack[_Improve]) -> answers.Improve: ...
def hint(board: str, rows: _Rows = None, **flags: Unpack[_Hint]) -> answers.Hint: ...
def review(board: str, rows: _Rows = None, **flags: Unpack[_Review]) -> answers.Review: ...
def sweep(**flags: Unpack[_Sweep]) -> answers.Sweep: ...
def puzzle_generate(board: str, **flags: Unpack[_PuzzleGenerate]) -> answers.Puzzles: ...
def puzzle_book(*boards: str | Sequence[str], **flags: Unpack[_PuzzleBook]) -> answers.Book: ...
def puzzle_solve(board: str | None = None, rows: _Rows = None, **flags: Unpack[_PuzzleSolve]) -> answers.PuzzleSolve: ...
def puzzle_static(board: str, **flags: Unpack[_PuzzleStatic]) -> answers.PuzzleStatic: ...
def checkpoint_export(checkpoint: _Path, ledger: _Path, /, **flags: Unpack[_Machine]) -> answers.Ledger: ...
def checkpoint_import(ledger: _Path, checkpoint: _Path, /, **flags: Unpack[_Machine]) -> answers.Ledger: ...
