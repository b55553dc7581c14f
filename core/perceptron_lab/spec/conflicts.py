"""Options that cannot go together. The server refuses them from this table, and the page
settles them from the same one."""

from typing import Any, NamedTuple

from perceptron_lab.spec.conditions import Condition, one_of, other_than
from perceptron_lab.spec.errors import InputError, Message
from perceptron_lab.spec.options import OTHER_RULE, PASS_ORDERS


class Conflict(NamedTuple):
    """All the conditions hold at once. The error is laid on the first one's field.

    On the page that field gives way, unless the user has just chosen it.
    """

    conditions: tuple[Condition, ...]
    reason: Message


# Not a field of the request, but a fact about its data.
MANY_CLASSES = one_of("many_classes", True)
JOINT = one_of("multiclass", "joint")
MAKES_PASSES = one_of("order", *PASS_ORDERS)
NO_PASSES = other_than("order", *PASS_ORDERS)
GIVEN_START = other_than("init", "zeros")
KERNEL = other_than("kernel", None)
EXACT = one_of("arithmetic", "exact")

NEEDS_PASSES = Message(
    "averaging, voting, batches and a limit on passes need an order that makes passes: cyclic, "
    "shuffle or shuffle-once",
    "平均、投票、批量更新和轮数上限都需要按轮进行的选点顺序，即依次循环或随机打乱",
)
STARTS_AT_ZERO = Message(
    "the dual form always starts from zeros, where α = 0",
    "对偶形式总是从零开始，即 α = 0",
)
NEEDS_DUAL = Message("a kernel needs the dual form", "核函数需要使用对偶形式")
NO_ZERO_RULE = Message(
    "joint multiclass compares scores with each other, not with 0, and gives ties to the first "
    "class; one-vs-rest has a rule for 0",
    "联合多分类比较各类得分而不与 0 比较，平局归第一个类别；一对其余才有“得分为 0”的规则",
)
INEXACT = Message(
    "exact arithmetic is impossible with sines, standardizing or the RBF kernel",
    "正弦特征、标准化和 RBF 核无法使用精确运算",
)
INEXACT_RULE = Message(
    "exact arithmetic is impossible with this rule, whose steps gain digits at every update",
    "该规则每次更新都会增加小数位数，无法使用精确运算",
)
NO_MISTAKES = Message(
    "this rule learns from every row, so it has no use for a choice that is about mistakes",
    "该规则从每个样本学习，因此与误分类点有关的选项对它没有意义",
)
NO_DUELS = Message(
    "this rule gives each class a target of its own, so it needs one-vs-rest",
    "该规则为每个类别设定各自的目标值，因此需要使用一对其余",
)

CONFLICTS = (
    Conflict((other_than("max_epochs", None), NO_PASSES), NEEDS_PASSES),
    Conflict((one_of("keep", "averaged", "voted"), NO_PASSES), NEEDS_PASSES),
    Conflict((one_of("batch", True), NO_PASSES), NEEDS_PASSES),
    Conflict((one_of("form", "primal"), KERNEL), NEEDS_DUAL),
    Conflict((GIVEN_START, one_of("form", "dual")), STARTS_AT_ZERO),
    Conflict((GIVEN_START, KERNEL), STARTS_AT_ZERO),
    Conflict((other_than("zero", "mistake"), JOINT, MANY_CLASSES), NO_ZERO_RULE),
    Conflict((EXACT, one_of("kernel.name", "rbf")), INEXACT),
    Conflict((EXACT, one_of("data.standardize", True)), INEXACT),
    Conflict((EXACT, one_of("data.extra_features", "sin(x1)", "sin(x2)")), INEXACT),
    Conflict((EXACT, OTHER_RULE), INEXACT_RULE),
    Conflict((NO_PASSES, OTHER_RULE), NO_MISTAKES),
    Conflict((other_than("margin", None), OTHER_RULE), NO_MISTAKES),
    Conflict((one_of("step", "error"), OTHER_RULE), NO_MISTAKES),
    Conflict((JOINT, OTHER_RULE, MANY_CLASSES), NO_DUELS),
)


_FIELDS = [{condition.field for condition in conflict.conditions} for conflict in CONFLICTS]


def refuse_conflicts(request: dict[str, Any], given: set[str]) -> None:
    """`request` has every field, and `many_classes`. Those not `given` are at their defaults."""
    for (conditions, reason), fields in zip(CONFLICTS, _FIELDS, strict=True):
        if not fields.isdisjoint(given) and all(
            condition.holds(request) for condition in conditions
        ):
            raise InputError(conditions[0].field, reason.en, reason.zh)
