"""The bytes that runs hold. Past a limit, paused runs are dropped, and start again if resumed."""

import asyncio
import gc
import mmap
from collections import Counter
from collections.abc import Callable, Hashable
from typing import NamedTuple

import numpy as np
from pydantic import BaseModel


class Block(NamedTuple):
    """The memory of one array and all its views."""

    id: int
    size: int


def blocks_in(root: object) -> set[Block]:
    """Follows references to every array, so that no learner has to list its own."""
    blocks, seen, pending = set(), set(), [root]
    while pending:
        item = pending.pop()
        if isinstance(item, np.ndarray):
            if isinstance(item.base, np.ndarray):
                pending.append(item.base)
            elif not isinstance(item.base, mmap.mmap):  # The system pages files out by itself.
                blocks.add(Block(id(item), item.nbytes))
        elif _may_hold_arrays(item) and id(item) not in seen:
            seen.add(id(item))
            pending += gc.get_referents(item)
    return blocks


def _may_hold_arrays(item: object) -> bool:
    # A request has none, and may have a million rows to walk through.
    ours = type(item).__module__.startswith("perceptron_") and not isinstance(item, BaseModel)
    return ours or isinstance(item, list | tuple | dict)


def _size(blocks: set[Block]) -> int:
    return sum(block.size for block in blocks)


class Memory:
    """Keeps all runs but one within `limit` bytes, so that a larger run can still go ahead."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.used = 0
        self._held: dict[Hashable, set[Block]] = {}
        self._holders: Counter[Block] = Counter()
        self._paused: dict[Hashable, Callable[[], None]] = {}
        """How to drop each paused run, the longest paused first."""
        self._changed = asyncio.Event()

    def hold(self, owner: Hashable, data: object) -> None:
        self.release(owner)
        self._held[owner] = blocks = blocks_in(data)
        self.used += sum(block.size for block in blocks if block not in self._holders)
        self._holders.update(blocks)

    def release(self, owner: Hashable) -> None:
        self.resume(owner)
        for block in self._held.pop(owner, ()):
            self._holders[block] -= 1
            if not self._holders[block]:
                del self._holders[block]
                self.used -= block.size
        self._changed.set()

    def pause(self, owner: Hashable, data: object, drop: Callable[[], None]) -> None:
        self.hold(owner, data)
        self._make_room(self._held[owner])
        self._paused[owner] = drop

    def resume(self, owner: Hashable) -> None:
        self._paused.pop(owner, None)

    async def wait_for_room(self, shared: object) -> None:
        """Return once another run may be built. `shared` is what it will use of the others'."""
        while not self._make_room(blocks_in(shared)):
            self._changed.clear()
            await self._changed.wait()

    def drop_paused(self) -> None:
        for owner in list(self._paused):
            self._drop(owner)

    def _make_room(self, spared: set[Block]) -> bool:
        most = self.limit + _size(spared)
        if self.used > most:
            # Dropping a run that is within an equal share would cost its user time, for little.
            share = self.limit / len(self._held)
            for owner in list(self._paused):
                if self.used > most and _size(self._held[owner] - spared) > share:
                    self._drop(owner)
        return self.used <= most

    def _drop(self, owner: Hashable) -> None:
        self._paused[owner]()
        self.release(owner)
