"""Averaged and voted weights, which follow from the updates and how long each one lasted."""

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.machine.state import Log, Table
from perceptron_lab.training.layout import BELOW_ZERO
from perceptron_lab.training.options import Zero
from perceptron_lab.training.scoring import ballots, measure_all, scores_of

MOST_VOTER_WEIGHTS = 3_000_000


def summed_weights(log: Log, visits: Array) -> tuple[Array, Array]:
    """w and b summed over the rows visited. Unlike their mean, these stay whole in exact runs."""
    counts = np.maximum(visits, 1).astype(np.float64)[:, None]
    return log.w * counts[:, None] - log.lag[:, :, :-1], log.b * counts - log.lag[:, :, -1]


def float_bars(bars: Array) -> Array:
    return np.where(bars < 0, BELOW_ZERO, 0.0)


class Voters:
    """Every set of weights so far, with a vote for each row visited while it was current."""

    def __init__(
        self,
        start: Log,
        tables: list[Table],
        first_kept: int,
        mode: int,
        bars: list[Array],
        zero: Zero,
    ) -> None:
        self.tables, self.first_kept = tables, first_kept
        self.mode, self.bars, self.zero = mode, bars, zero
        self.w, self.b = [start.w[:, :, first_kept:].copy()], [start.b.copy()]
        self.first_visits = [np.ones(1, np.int64)]
        self.most_updates = MOST_VOTER_WEIGHTS // (self.w[0].size + start.b.size + 1)
        self.latest = [ballots(scores_of(table, start.w, start.b), zero) for table in tables]
        # The votes of all but the latest weights, which are still collecting theirs.
        self.tallies = [np.zeros_like(latest) for latest in self.latest]

    def add(self, log: Log) -> list[Array]:
        """Take in consecutive updates; return each table's (mistakes, errors) after each."""
        visits = log.entries["visit"]
        votes = np.diff(visits, prepend=self.first_visits[-1][-1])[:, None, None]
        errors = []
        for part, table in enumerate(self.tables):
            cast = ballots(scores_of(table, log.w, log.b), self.zero)
            earlier = np.concatenate([self.latest[part], cast[:-1]])
            tallies = self.tallies[part] + np.cumsum(earlier * votes, axis=0)
            self.latest[part], self.tallies[part] = cast[-1:].copy(), tallies[-1:].copy()
            errors.append(self._errors(table, tallies + cast))
        self.w.append(log.w[:, :, self.first_kept :].copy())
        self.b.append(log.b.copy())
        self.first_visits.append(visits.copy())
        return errors

    def votes(self, visits: int) -> Array:
        return np.diff(np.concatenate(self.first_visits), append=max(visits, 1) + 1)

    def errors(self, visits: int) -> list[Array]:
        latest_votes = max(visits, 1) + 1 - self.first_visits[-1][-1]
        parts = zip(self.tables, self.tallies, self.latest, strict=True)
        return [
            self._errors(table, tally + latest_votes * latest) for table, tally, latest in parts
        ]

    def _errors(self, table: Table, tallies: Array) -> Array:
        # Tallies are looked up just as a kernel's running scores are.
        lookup = Table(_NO_ROWS, _NO_COLUMNS, table.y, 0)
        no_bias = np.zeros(tallies.shape[:2], np.int64)
        counts = [
            measure_all(lookup, tallies, no_bias, self.mode, np.where(bars < 0, -1, 0)).errors
            for bars in self.bars
        ]
        return np.column_stack(counts)


_NO_COLUMNS = np.empty((0, 0), np.int64)
_NO_ROWS = np.broadcast_to(_NO_COLUMNS, (0, 0))
