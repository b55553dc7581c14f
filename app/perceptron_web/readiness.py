"""Compiling the loops in the background, the ones that the page needs first."""

import gc
import threading
from typing import Any

from numba.core import event

from perceptron_lab.training.warm_up import warm_points, warm_the_rest


class Readiness:
    def __init__(self) -> None:
        self.can_train = False
        self.all_compiled = False
        self._compilations = _Compilations()

    @property
    def compiling(self) -> bool:
        return self._compilations.open > 0

    def start(self) -> None:
        event.register("numba:compile", self._compilations)
        # A daemon, so that Ctrl-C need not wait for the compiler.
        threading.Thread(target=self.warm_up, name="compile", daemon=True).start()

    def warm_up(self) -> None:
        warm_points("exact")
        warm_points("float64")
        self.can_train = True
        warm_the_rest()
        # Numba leaves millions of objects, and each full collection would pause to walk them.
        gc.collect()
        gc.freeze()
        self.all_compiled = True


class _Compilations(event.Listener):  # type: ignore[misc]
    open = 0

    def on_start(self, _: Any) -> None:
        self.open += 1

    def on_end(self, _: Any) -> None:
        self.open -= 1
