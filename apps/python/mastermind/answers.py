"""The types of the answers. The docs of each command say what its fields mean."""

from typing import TypedDict


class Rules(TypedDict):
    pegs: int
    colors: int
    repeats: str
    blanks: bool
    feedback: str
    symbols: str


class Row(TypedDict):
    guess: str
    reply: str


class Repair(TypedDict):
    row: int
    reply: str
    remaining: int | None


class _Answer(TypedDict):
    version: str
    notes: list[str]


class _Sometimes(TypedDict, total=False):
    only_secrets: int
    # Where no code fits.
    remaining: int
    conflict: list[int]
    conflict_smallest: bool
    reason: str | None
    repairs: list[Repair]
    other_rules: list[str]
    repairs_complete: bool


class _Position(_Answer, _Sometimes):
    rules: Rules
    rows: list[Row]


class _Cost(TypedDict):
    secrets: int
    total: int | None
    average: float | None
    worst: int | None
    distribution: list[int] | None
    first_guess: str | None


class _Problem(_Position):
    objective: str
    max_guesses: int | None
    consistent: bool
    first: str | None
    lower_bound: int | None
    seconds: float


class _Within(TypedDict, total=False):
    within: int
    found: int | None
    upper_bound: int | None


class Solve(_Problem, _Cost, _Within):
    status: str
    solved: bool
    width: int | None
    at_least: int | None
    basis: str


class Certify(_Problem):
    certified: bool
    infeasible: bool
    pieces: int
    resumed: int
    output: str


class RankedGuess(TypedDict):
    guess: str
    count: int
    could_win: bool
    total: int | None
    lower_bound: int | None
    optimal: bool


class Rank(_Position):
    top: int | None
    max_guesses: int | None
    consistent: bool
    secrets: int
    solved: bool
    optimal: bool
    more_tied: int
    seconds: float
    guesses: list[RankedGuess]


class Result(_Cost):
    strategy: str
    seconds: float


class Evaluate(_Position):
    consistent: bool
    first: str | None
    effort: int | None
    solved: bool
    results: list[Result]


class Verify(_Position, _Cost):
    valid: bool
    error: str | None
    lost_secret: str | None


class Loss(TypedDict):
    rows: list[Row]
    secrets: int
    guess: str
    best_guess: str
    loss: int
    optimal: bool


class Audit(Verify):
    least_total: int | None
    lower_bound: int | None
    optimal: bool
    seconds: float
    losses: list[Loss]


class Improve(Verify):
    max_guesses: int | None
    total_before: int | None
    worst_before: int | None
    seconds: float


class Hint(_Position):
    guess: str | None
    could_win: bool
    optimal: bool
    source: str | None
    total: int | None
    solved: bool
    candidates: list[str]


class Turn(Row):
    before: int
    after: int
    best_guess: str
    loss: float
    optimal: bool
    source: str


class Review(_Position):
    turns: list[Turn] | None


class Sweep(_Answer):
    output: str
    boards: list[dict[str, object]]


class Puzzle(TypedDict):
    id: str
    rules: Rules
    rows: list[Row]
    solution: str
    difficulty: str
    question: str


class Puzzles(_Answer):
    rules: Rules
    seed: int
    puzzles: list[Puzzle]


class BookPuzzle(Puzzle):
    page: int


class Book(_Answer):
    title: str
    paper: str
    seed: int
    puzzles: list[BookPuzzle]


class _Asked(TypedDict, total=False):
    spare_rows: list[int] | None
    steps: list[str]
    step_difficulties: list[str]
    steps_complete: bool


class PuzzleSolve(_Position, _Asked):
    id: str | None
    count: int
    complete: bool
    unique: bool | None
    solutions: list[str]
    difficulty: str | None


class PuzzleStatic(_Answer):
    rules: Rules
    guesses: list[str]
    optimal: bool


class Ledger(_Answer):
    rules: Rules
    problem: str
    positions: int
