"""Requests that cannot be run, each refused with its reason."""

from perceptron_lab.data.limits import MOST_SCORES
from perceptron_lab.data.problem import Problem
from perceptron_lab.spec.conflicts import refuse_conflicts
from perceptron_lab.spec.errors import InputError, TooLargeError
from perceptron_lab.spec.options import LARGEST_RATE, Options

MOST_WEIGHTS = 10_000_000
# One update cannot be interrupted, and a batch with a kernel costs rows² × features.
MOST_KERNEL_BATCH = 2_000_000_000


def check_options(options: Options, problem: Problem) -> None:
    afters = [change.after for change in options.rate_changes]
    if afters != sorted(set(afters)):
        raise InputError(
            "rate_changes", "each change must come after the one before", "各次更改必须按先后排列"
        )
    if not 1 / LARGEST_RATE <= min(options.rates) <= max(options.rates) <= LARGEST_RATE:
        raise InputError(
            "learning_rate",
            f"must be between {1 / LARGEST_RATE:g} and {LARGEST_RATE:g}, or scores would overflow "
            "or vanish",
            f"必须介于 {1 / LARGEST_RATE:g} 与 {LARGEST_RATE:g} 之间，否则得分会溢出或变为 0",
        )
    scaling = problem.train.scaling
    data = {"standardize": scaling.mean is not None, "extra_features": [*scaling.extra_features]}
    request = vars(options) | {"data": data, "many_classes": problem.classifiers > 1}
    refuse_conflicts(request, options.model_fields_set)
    rows = len(problem.train.y)
    if isinstance(options.order, list) and (last := max(options.order, default=0)) >= rows:
        raise InputError(
            "order",
            f"there is no row {last}: the training rows' indexes are 0 to {rows - 1}",
            f"没有下标 {last}：训练数据的下标为 0 至 {rows - 1}",
        )
    _check_size(options, problem)


def _check_size(options: Options, problem: Problem) -> None:
    rows, classifiers = sum(len(part.y) for part in problem.parts), problem.classifiers
    width = problem.width if options.kernel is None else 2 * rows
    if rows * classifiers > MOST_SCORES or width * classifiers > MOST_WEIGHTS:
        raise TooLargeError(
            "data",
            f"this needs {rows * classifiers:,} scores and {width * classifiers:,} weights; the "
            f"limits are {MOST_SCORES:,} and {MOST_WEIGHTS:,}",
            f"需要 {rows * classifiers:,} 个得分和 {width * classifiers:,} 个权重；上限分别为 "
            f"{MOST_SCORES:,} 和 {MOST_WEIGHTS:,}",
        )
    batch_cost = rows**2 * problem.width * classifiers
    if options.kernel is not None and options.batch and batch_cost > MOST_KERNEL_BATCH:
        raise InputError(
            "batch",
            f"with a kernel, one batch update costs rows² × features = {batch_cost:,} "
            f"multiply-adds, and the limit is {MOST_KERNEL_BATCH:,}",
            f"使用核函数时，一次批量更新需要 {batch_cost:,} 次乘加，上限为 {MOST_KERNEL_BATCH:,}",
        )
