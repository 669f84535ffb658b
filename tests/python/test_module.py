import ast
import contextlib
import io
import json
import os
import re
import signal
import subprocess
import threading
import time
import typing
from pathlib import Path

import mastermind
import pytest
from mastermind import answers

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("MASTERMIND_PROGRAM", "mastermind")


def test_gives_the_programs_answer():
    printed = subprocess.check_output([PROGRAM, "hint", "4x6", "1122=1/0", "1344=0/1", "--json"])
    assert mastermind.hint("4x6", ["1122=1/0", ("1344", "0/1")]) == json.loads(printed)


def test_takes_flags_as_keywords():
    # Koyama and Lai (1993).
    assert mastermind.solve("classic", max_guesses=5, consistent=False, first=None)["total"] == 5626
    assert mastermind.solve("3x4", max_guesses=2)["status"] == "infeasible"
    assert len(mastermind.puzzle_generate("4x6", rows=5, seed=1)["puzzles"][0]["rows"]) == 5


def test_raises_what_the_program_refuses():
    with pytest.raises(mastermind.Error, match="0x0") as refused:
        mastermind.solve("0x0")
    assert refused.value.answer is None
    with pytest.raises(mastermind.Error, match="no-such"):
        mastermind.solve("2x2", no_such=1)
    with pytest.raises(mastermind.Error) as unwritten:
        mastermind.solve("2x2", output=Path("/dev/full"))
    assert unwritten.value.answer["total"] == 8


def test_scores():
    assert mastermind.score("1122", "1234") == "1/1"
    assert mastermind.score("rg_b", "GRYB", "positional") == "WW-B"
    with pytest.raises(mastermind.Error):
        mastermind.score("112", "1234")


def test_plays_a_function_on_the_calling_thread():
    def lowest(rows, secrets):
        assert threading.current_thread() is threading.main_thread()
        assert all(mastermind.score(guess, secrets[-1]) == reply for guess, reply in rows)
        return secrets[0]

    # Kooi (2005).
    assert mastermind.evaluate("4x6", strategy=lowest)["results"][0]["total"] == 7471


@pytest.mark.parametrize(
    ("strategy", "error"),
    [
        (lambda rows, secrets: 1 / 0, ZeroDivisionError),
        (lambda rows, secrets: None, TypeError),
        (lambda rows, secrets: "9999", mastermind.Error),
        (lambda rows, secrets: "1111", mastermind.Error),
    ],
)
def test_a_bad_function_raises(strategy, error):
    with pytest.raises(error):
        mastermind.evaluate("4x4", strategy=strategy)


def test_other_threads_run_and_ctrl_c_stops_a_proof():
    def interrupt():
        time.sleep(0.3)
        os.kill(os.getpid(), signal.SIGINT)

    # A shell starts a background job with SIGINT ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=interrupt).start()
    with pytest.raises(KeyboardInterrupt):
        mastermind.solve("5x8")
    assert mastermind.solve("2x2")["total"] == 8


def test_the_example_of_the_docs_prints_what_it_says():
    code = re.search(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.S)[1]
    with contextlib.redirect_stdout(io.StringIO()) as out:
        exec(code, {})
    expected = re.findall(r"  # (.*)", code)
    assert out.getvalue().splitlines()[: len(expected)] == expected


def stubs():
    """Each function's keywords and the name of its answer."""
    tree = ast.parse(Path(mastermind.__file__ + "i").read_text())
    for node in tree.body:
        if isinstance(node, ast.FunctionDef) and node.args.kwonlyargs:
            yield node.name, ({arg.arg for arg in node.args.kwonlyargs}, node.returns.attr)


def test_the_stubs_have_every_flag():
    for name, (keywords, _) in stubs():
        text = subprocess.check_output([PROGRAM, *name.split("_"), "--help"], text=True)
        flags = {flag.replace("-", "_") for flag in re.findall(r"^ +--([a-z-]+)", text, re.M)}
        assert keywords == flags - {"json", "csv", "help"}, name


def check_type(value, kind):
    if typing.is_typeddict(kind):
        fields = typing.get_type_hints(kind)
        assert kind.__required_keys__ <= value.keys() <= fields.keys(), kind
        for key, item in value.items():
            check_type(item, fields[key])
    elif typing.get_origin(kind) is list:
        for item in value:
            check_type(item, typing.get_args(kind)[0])
    elif type(None) in typing.get_args(kind):
        if value is not None:
            check_type(value, typing.get_args(kind)[0])
    else:
        assert isinstance(value, (int, float) if kind is float else typing.get_origin(kind) or kind)


def test_the_stubs_describe_every_answer(tmp_path):
    tree, db, ledger = tmp_path / "s.json", tmp_path / "c.db", tmp_path / "ledger"
    calls = [
        ("solve", ["3x3"], {"checkpoint": db}),
        ("solve", ["3x3"], {"within": 2}),
        ("solve", ["3x3", ["111=0/0", "111=1/0"]], {}),
        ("certify", ["2x3"], {"output": tmp_path / "verdicts"}),
        ("rank", ["3x3"], {}),
        ("evaluate", ["3x3"], {"strategy": "simple", "output": tree}),
        ("verify", [tree], {}),
        ("audit", [tree], {}),
        ("improve", [tree], {"output": tree}),
        ("hint", ["3x3"], {}),
        ("review", ["3x3", ["111=1/0"]], {}),
        ("sweep", [], {"pegs": 2, "colors": 2, "output": tmp_path / "atlas"}),
        ("puzzle_generate", ["3x4"], {}),
        ("puzzle_book", ["3x4", "4x4"], {"count": 4, "output": tmp_path / "b.html"}),
        ("puzzle_solve", ["2x2", ["11=0/0"]], {"explain": True, "audit": True}),
        ("puzzle_static", ["2x3"], {}),
        ("checkpoint_export", [db, ledger], {}),
        ("checkpoint_import", [ledger, tmp_path / "d.db"], {}),
    ]
    known = dict(stubs())
    assert known.keys() == {name for name, _, _ in calls}
    for name, operands, flags in calls:
        check_type(getattr(mastermind, name)(*operands, **flags), getattr(answers, known[name][1]))
