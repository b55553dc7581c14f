"""Compiling the loops in the background, the ones that the page needs first."""

import gc
import sys
import threading
from collections.abc import Callable
from contextlib import ExitStack
from subprocess import Popen
from typing import Any

from numba.core import event

from perceptron_lab.warm_up import warm_points, warm_the_rest

COMPILE_FLOAT64 = (
    sys.executable,
    "-P",
    "-c",
    f"import {warm_points.__module__} as w; w.warm_points('float64')",
)


class Readiness:
    def __init__(self) -> None:
        self.can_train = False
        self.all_compiled = False
        self._compilations = _Compilations()

    @property
    def compiling(self) -> bool:
        return self._compilations.open > 0

    def start(self) -> None:
        # A daemon, so that Ctrl-C need not wait for the compiler.
        threading.Thread(target=self.warm_up, name="compile", daemon=True).start()

    def warm_up(self) -> None:
        event.register("numba:compile", self._compilations)
        # If nothing is cached, a second process compiles the float64 loop meanwhile.
        with ExitStack() as waiting:
            self._compilations.at_first = lambda: waiting.enter_context(Popen(COMPILE_FLOAT64))
            warm_points("exact")
            self._compilations.at_first = None
        warm_points("float64")
        self.can_train = True
        warm_the_rest()
        # Numba leaves millions of objects, and each full collection would pause to walk them.
        gc.collect()
        gc.freeze()
        self.all_compiled = True


class _Compilations(event.Listener):  # type: ignore[misc]
    open = 0
    at_first: Callable[[], object] | None = None

    def on_start(self, _: Any) -> None:
        self.open += 1
        if self.at_first is not None:
            self.at_first()
            self.at_first = None

    def on_end(self, _: Any) -> None:
        self.open -= 1
