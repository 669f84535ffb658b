"""Calls into the C++ library. ctypes releases the GIL for the length of each call."""

import ctypes
import json
import queue
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

Strategy = Callable[[list[tuple[str, str]], list[str]], str]

FOLDER = Path(__file__).parent
_Choose = ctypes.CFUNCTYPE(ctypes.c_bool, ctypes.c_char_p, ctypes.c_void_p, ctypes.c_size_t)

native = ctypes.CDLL(str(FOLDER / "libmastermind_bridge.so"))
native.mastermind_open.restype = ctypes.c_void_p
native.mastermind_close.argtypes = [ctypes.c_void_p]
native.mastermind_interrupt.argtypes = [ctypes.c_void_p]
native.mastermind_respond.argtypes = [ctypes.c_void_p, ctypes.c_char_p, _Choose]
native.mastermind_respond.restype = ctypes.c_char_p
native.mastermind_score.restype = ctypes.c_char_p


def respond(args: list[str], strategy: Strategy | None = None) -> Any:
    """The response to a command line, as `mastermind batch` gives it.

    Another thread does the work, so that this one hears Ctrl-C. The strategy is still called on
    this one, and what it raises comes out of here.
    """
    questions: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
    guesses: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
    responses: list[bytes] = []
    request = json.dumps({"args": args}).encode()
    job = native.mastermind_open()

    def choose(question: bytes, out: int, size: int) -> bool:
        questions.put(question)
        guess = guesses.get()
        if guess is None:
            guesses.put(None)  # For any other thread that is about to ask.
            return False
        ctypes.memmove(out, guess, min(len(guess), size - 1))
        return True

    def work() -> None:
        try:
            callback = _Choose(choose) if strategy else _Choose(0)
            responses.append(native.mastermind_respond(job, request, callback))
        finally:
            questions.put(None)

    worker = threading.Thread(target=work, daemon=True)
    try:
        worker.start()
        while (question := questions.get()) is not None and strategy:
            asked = json.loads(question)
            rows = [(row["guess"], row["reply"]) for row in asked["rows"]]
            guess = strategy(rows, asked["secrets"])
            if not isinstance(guess, str):
                raise TypeError(f"a strategy returns its guess as a str, not {guess!r}")
            guesses.put(guess.encode())
    finally:
        native.mastermind_interrupt(job)
        guesses.put(None)
        worker.join()
        native.mastermind_close(job)
    return json.loads(responses[0])
