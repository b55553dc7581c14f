"""The search in floats. It only proposes: `proofs` and `exact` decide what is true."""

import numpy as np

from perceptron_lab.geometry.active_set import ActiveSet, Effort
from perceptron_lab.geometry.constraints import Constraint, Constraints
from perceptron_lab.geometry.features import Floats, Indexes

# A vector this short, beside features of size 1, is rounding noise.
NOISE = 1e-14
# What one step's NumPy calls cost, however small their arrays.
STEP_OVERHEAD = 100_000
MOST_CELLS = 1 << 22


def scan(
    constraints: Constraints, effort: Effort, v: Floats, level: float
) -> tuple[Floats, Indexes]:
    """Every row's least slack, and what it is compared with there."""
    features = constraints.features
    per_row = features.width * features.roundings + constraints.width / 4 + 20 * constraints.outputs
    effort.spend(STEP_OVERHEAD + features.rows * per_row)
    scores = np.concatenate([block @ constraints.by_output(v) for _, block in features.blocks()])
    return constraints.tightest(slice(None), scores, level)


class Search(ActiveSet):
    """Keeps a QR factorisation of the support, and looks at all rows only now and then."""

    def __init__(self, constraints: Constraints, effort: Effort) -> None:
        super().__init__(constraints, effort)
        height = constraints.width + 1
        most = min(height, constraints.features.rows * constraints.outputs, MOST_CELLS // height)
        self._q = np.zeros((height, most), order="F")
        self._r = np.zeros((most, most), order="F")
        self._target = np.zeros(height)
        self._target[-1] = 1
        self.v = np.zeros(constraints.width)
        self.level = 1.0
        self.least_score = -np.inf
        """A proven lower bound on every strict a·v, as of the last look at all rows."""

    def run(self, *, any_solution: bool) -> None:
        """Go on until v is the shortest solution (or any), or floats can tell no more."""
        constraints = self.constraints
        count = constraints.features.rows
        size = min(256 + 3 * constraints.width, MOST_CELLS // constraints.features.width + 2)
        progressing = count > size or self._improve(np.arange(count), any_solution)
        while self.level > NOISE**2:
            slack, others = scan(constraints, self.effort, self.v, self.level)
            worst, doubt = int(slack.argmin()), constraints.doubt(self.v)
            self.least_score = slack[worst] + self.level - doubt
            solved = slack[worst] >= -doubt or (any_solution and self.least_score > 0)
            if solved or not progressing or count <= size:
                return
            # At the start all rows tie, and an even sample says most about them.
            near = (
                np.argpartition(slack, size)[:size]
                if self.support
                else range(0, count, count // size)
            )
            rows = np.union1d(near, constraints.rows_of((worst, int(others[worst]))))
            before = self.level
            progressing = self._improve(rows, False) and self.level < before

    def _improve(self, rows: Indexes, any_solution: bool) -> bool:
        """Solve the problem on a working set of rows. False if floats could not get there."""
        constraints = self.constraints
        block = constraints.features.floats(rows)
        self.least_score = -np.inf
        while True:
            self.effort.spend(STEP_OVERHEAD + len(rows) * constraints.width / 2)
            scores = block @ constraints.by_output(self.v)
            slack, others = constraints.tightest(rows, scores, self.level)
            worst, doubt = slack.argmin(), constraints.doubt(self.v)
            if slack[worst] >= -doubt or (any_solution and slack[worst] > -self.level / 2):
                return True
            constraint = (int(rows[worst]), int(others[worst]))
            if not self._factor_in(constraint):
                return False
            self.add(constraint)
            left_over, _ = self._orthogonal_part(self._target)
            # Its squared length equals its last entry, and suffers no cancellation.
            before, self.v, self.level = self.level, -left_over[:-1], float(left_over @ left_over)
            if not NOISE**2 < self.level < before:
                return False

    def _factor_in(self, constraint: Constraint) -> bool:
        size = len(self.support)
        rest, along = self._orthogonal_part(self.constraints.floats(constraint))
        length = np.sqrt(rest @ rest)
        if length < NOISE or size == len(self._r):
            return False
        self._q[:, size] = rest / length
        self._r[:size, size] = along
        self._r[size, : size + 1] = 0
        self._r[size, size] = length
        return True

    def _orthogonal_part(self, vector: Floats) -> tuple[Floats, Floats]:
        """Gram–Schmidt twice over, which keeps even a tiny remainder orthogonal."""
        q = self._q[:, : len(self.support)]
        self.effort.spend(q.size)
        along = vector @ q
        rest = vector - q @ along
        again = rest @ q
        return rest - q @ again, along + again

    def least_squares(self) -> Floats:
        from scipy.linalg.lapack import dtrtrs

        size = len(self.support)
        self.effort.spend(size * size / 2)
        return np.asarray(dtrtrs(self._r[:, :size], self._q[-1, :size])[0])

    def drop(self, position: int) -> None:
        from scipy.linalg import qr_delete

        size = len(self.support)
        q, r = self._q[:, :size], self._r[:size, :size]
        self.effort.spend(STEP_OVERHEAD + q.size)
        new_q, new_r = qr_delete(q, r, position, which="col", overwrite_qr=True, check_finite=False)
        self._q[:, : size - 1] = new_q[:, : size - 1]
        self._r[: size - 1, : size - 1] = new_r[: size - 1]
        super().drop(position)
