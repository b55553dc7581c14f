"""Options that contradict each other or the data, each refused with its reason."""

from perceptron_lab.errors import InputError, TooLargeError
from perceptron_lab.training.options import LARGEST_RATE, PASS_ORDERS, Options
from perceptron_lab.training.problem import Problem

MOST_SCORES = 50_000_000
MOST_WEIGHTS = 10_000_000
# One update cannot be interrupted, and a batch with a kernel costs rows² × features.
MOST_KERNEL_BATCH = 2_000_000_000


def is_dual(options: Options) -> bool:
    return options.form == "dual" or options.kernel is not None


def has_passes(options: Options) -> bool:
    return options.order in PASS_ORDERS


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
    if not has_passes(options):
        _check_without_passes(options, len(problem.train.y))
    if options.kernel is not None and options.form == "primal":
        raise InputError("form", "a kernel needs the dual form", "核函数需要使用对偶形式")
    if is_dual(options) and options.init != "zeros":
        raise InputError(
            "init",
            'the dual form starts from α = 0, so init must be "zeros"',
            "对偶形式从 α = 0 开始，初值必须为零",
        )
    if problem.classifiers > 1 and options.multiclass == "joint" and options.zero != "mistake":
        raise InputError(
            "zero",
            "joint multiclass compares scores with each other, not with 0, and gives ties to the "
            'first class; leave zero out or use "one-vs-rest"',
            "联合多分类比较各类得分而不与 0 比较，平局归第一个类别；请去掉 zero 或改用一对其余",
        )
    _check_size(options, problem)


def _check_without_passes(options: Options, rows: int) -> None:
    for field, wanted, en, zh in (
        (
            "max_epochs",
            options.max_epochs is not None,
            "max_epochs counts passes",
            "轮数上限按轮计数",
        ),
        (
            "keep",
            options.keep == "averaged",
            "averaged weights count the rows visited in passes",
            "平均感知机按每轮访问的样本计数",
        ),
        (
            "keep",
            options.keep == "voted",
            "voted weights count the rows visited in passes",
            "投票感知机按每轮访问的样本计数",
        ),
        (
            "batch",
            options.batch,
            "a batch update is a pass over all rows",
            "批量更新一次遍历全部样本",
        ),
    ):
        if wanted:
            raise InputError(
                field,
                f"{en}, but this order makes none; use cyclic, shuffle or shuffle-once",
                f"{zh}，而当前顺序不分轮；请改用循环或随机打乱的顺序",
            )
    if isinstance(options.order, list) and (last := max(options.order, default=0)) >= rows:
        raise InputError(
            "order",
            f"there is no row {last}: the training rows are 0 to {rows - 1}",
            f"没有第 {last} 行：训练数据的行号为 0 至 {rows - 1}",
        )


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
