"""What to change when a run fails. Nothing is advised that was not tried."""

import math
from collections.abc import Generator, Iterator
from typing import Any, NamedTuple, TypeGuard

import numpy as np

from perceptron_lab.data.scaling import fit_standardization
from perceptron_lab.data.sparse import dense, squared_lengths
from perceptron_lab.engine.answer import final_score
from perceptron_lab.engine.budget import OPEN_ENDED_BUDGET, SLICE
from perceptron_lab.engine.measures import measure_scores
from perceptron_lab.engine.run import Run
from perceptron_lab.spec.errors import InputError, Message

MOST_WORK = OPEN_ENDED_BUDGET // 20
"""For each change that is tried."""
AVERAGED_EPOCHS = 10
MOST_CELLS_STANDARDIZED = 4_000_000
OFF_SCALE = 3

Change = dict[str, Any]
STANDARDIZE: Change = {"data": {"standardize": True}}
POCKET: Change = {"keep": "pocket"}


class Advice(NamedTuple):
    message: Message
    change: Change


def find_advice(run: Run) -> Iterator[Advice | None]:
    """Each item takes one slice of work. A run that ended where it was told to needs no advice."""
    if run.stopped_by == "diverged" or (run.rule.fits_targets and _is_running_away(run)):
        yield from _against_divergence(run)
    elif run.status != "converged" and run.limits.open_ended:
        converges = yield from _to_converge(run)
        if not converges and run.options.keep == "last":
            yield from _to_make_fewer_mistakes(run)


def _to_converge(run: Run) -> Generator[Advice | None, None, bool]:
    changes = []
    if not run.options.bias:
        changes.append(({"bias": True}, Message("With a bias", "加上偏置后")))
    if run.status == "limit" and _can_standardize(run):
        changes.append((STANDARDIZE, Message("With standardized features", "将特征标准化后")))
    for change, how in changes:
        trial = yield from _try(run, change, _allowance(run))
        if trial is not None and trial.status == "converged":
            updates = f"{trial.updates:,} update{'s' * (trial.updates != 1)}"
            en = f"{how.en} it converges, after {updates}."
            yield Advice(Message(en, f"{how.zh}，经过 {trial.updates:,} 次更新即可收敛。"), change)
            return True
    return False


def _to_make_fewer_mistakes(run: Run) -> Iterator[Advice | None]:
    changes = [(POCKET, Message("Keeping the best weights (pocket)", "保留最优权重（口袋算法）后"))]
    if _can_standardize(run) and _is_off_scale(run):
        how = Message("Standardizing and keeping the best weights", "标准化并保留最优权重后")
        changes.append((STANDARDIZE | POCKET, how))
    now = best = final_score(run, 0)["errors"]
    for change, how in changes:
        trial = yield from _try(run, change, _allowance(run))
        # The whole run would begin as this trial did, and a pocket only gets better.
        if trial is not None and (wrong := int(trial.at["pocket_mistakes"])) < best:
            best = wrong
            en = f"{how.en} leaves at most {wrong:,} of {run.rows:,} rows wrong, not {now:,}."
            zh = f"{how.zh}，{run.rows:,} 行中最多错 {wrong:,} 行，而现在错 {now:,} 行。"
            yield Advice(Message(en, zh), change)
    # On large data a pocket, which scores every row at every update, hardly gets started.
    if best == now and run.order.has_passes:
        change = {"keep": "averaged", "max_epochs": AVERAGED_EPOCHS}
        trial = yield from _try(run, change, _allowance(run))
        if _ran_its_course(trial) and (wrong := final_score(trial, 0)["errors"]) < now:
            en = f"Averaging {AVERAGED_EPOCHS} passes leaves {wrong:,} of {run.rows:,} rows wrong"
            zh = f"取 {AVERAGED_EPOCHS} 轮的平均权重后，{run.rows:,} 行中错 {wrong:,} 行"
            yield Advice(Message(f"{en}, not {now:,}.", f"{zh}，而现在错 {now:,} 行。"), change)


def _is_running_away(run: Run) -> bool:
    """Whether its loss is many times that of no weights at all."""
    loss = measure_scores(run.state.scores[None], run.tables[0].labels, run.rule).loss[0]
    return bool(loss > 10 * run.rows * run.plan.classifiers * run.rule.loss(1, 0))


def _against_divergence(run: Run) -> Iterator[Advice | None]:
    # A step no longer than 1 / (‖x‖² + x₀²) cannot overshoot its own row's target.
    lengths = squared_lengths(run.plan.xs[0]) * run.plan.gain
    if (kernel := run.plan.kernel) is not None:  # ‖x‖² is then K(x, x).
        lengths = (kernel.gamma * lengths + kernel.coef0) ** (0 if kernel.is_rbf else kernel.degree)
    lengths = lengths + run.plan.x0_squared
    longest = lengths.sum() if run.options.batch else lengths.max()
    rate = float(f"1e{math.floor(-math.log10(longest))}")
    change: Change = {"learning_rate": rate}
    if run.options.rate_changes:
        change["rate_changes"] = []
    trial = yield from _try(run, change, MOST_WORK)
    if _ran_its_course(trial):
        wrong = final_score(trial, 0)["errors"]
        en = f"With η = {rate:g} it settles, with {wrong:,} of {run.rows:,} rows wrong."
        zh = f"取 η = {rate:g} 时不再发散，{run.rows:,} 行中错 {wrong:,} 行。"
        yield Advice(Message(en, zh), change)


def _ran_its_course(trial: Run | None) -> TypeGuard[Run]:
    return trial is not None and trial.stopped_by not in ("diverged", "budget")


def _can_standardize(run: Run) -> bool:
    is_small = run.problem.cells <= MOST_CELLS_STANDARDIZED and not run.problem.is_sparse
    return is_small and run.problem.train.scaling.mean is None


def _is_off_scale(run: Run) -> bool:
    """Elsewhere standardizing would help only by luck, and the advice would teach a false cause."""
    train = run.problem.train
    mean, std = fit_standardization(dense(train.raw), train.scaling.divide_by)
    return bool(np.max([std, 1 / std, np.abs(mean) / std]) > OFF_SCALE)


def _allowance(run: Run) -> int:
    """A quick run gets quick advice."""
    return min(max(2 * run.work, SLICE), MOST_WORK, run.limits.work)


def _try(run: Run, change: Change, budget: int) -> Generator[None, None, Run | None]:
    """The changed run, as far as the budget goes. None if the change is refused."""
    options = run.options.model_copy(update={k: v for k, v in change.items() if k != "data"})
    try:
        trial = Run(
            run.problem.standardized() if "data" in change else run.problem, options, budget
        )
    except InputError:
        return None
    trial.separable = None  # A second analysis would take longer than all the trials.
    # A pocket is judged by what it holds at the point where an analysis might end the real run.
    while not trial.finished and not (trial.analysis_due and change.get("keep") == "pocket"):
        trial.advance()
        yield None
    return trial
