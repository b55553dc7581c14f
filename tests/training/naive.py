"""The perceptron family as one would write it from the book: slow, plain, and the tests' oracle."""

import math
from fractions import Fraction
from itertools import count

MASK = 2**64 - 1


def mix(z):
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & MASK
    z = (z ^ z >> 27) * 0x94D049BB133111EB & MASK
    return z ^ z >> 31


def draw(seed, stream, k):
    start = mix(mix(seed) + stream & MASK)
    return (mix(start + (k + 1) * 0x9E3779B97F4A7C15 & MASK) >> 11) / 2**53


def shuffled(seed, stream, n):
    order = []
    for k in range(n):
        other = int(draw(seed, stream, k) * (k + 1))
        order.append(k)
        order[k], order[other] = order[other], order[k]
    return order


def exactly(value):
    return Fraction(str(value))


def dot(a, b):
    total = 0
    for p, q in zip(a, b, strict=True):
        total += p * q
    return total


class Naive:
    """Weights are a list of (w, b), one for each classifier. With a kernel, w holds the α·y."""

    def __init__(self, x, y, number=exactly, **options):
        self.option, self.number = options.get, number
        self.x = [[number(value) for value in row] for row in x]
        self.classes = sorted(set(y))
        self.y = [self.classes.index(label) for label in y]
        self.binary = len(self.classes) == 2
        self.joint = not self.binary and self.option("multiclass", "joint") == "joint"
        self.rate = self.step_size(self.option("learning_rate", 1))
        self.weights = self.start()
        self.history, self.picks, self.visited = [self.weights], [], []
        self.steps = []
        self.epochs, self.passed, self.just_passed = 0, [], []
        self.run()

    def step_size(self, rate):
        return self.number(rate) * (1 + (self.option("step") == "error"))

    def start(self):
        width = len(self.x) if self.option("kernel") else len(self.x[0])
        rows = []
        for k in range(1 if self.binary else len(self.classes)):
            values = [0] * (width + 1)
            if self.option("init") == "random":
                draws = (draw(self.option("seed", 0), 0, k * len(values) + j) for j in count())
                values = [int(next(draws) * 100) / 100 for _ in values]
            elif isinstance(init := self.option("init"), dict):
                values = [*init["w"], init["b"]]
            *w, b = map(self.number, values)
            rows.append((w, b * self.option("bias", True)))
        return rows

    def features(self, point):
        if not (kernel := self.option("kernel")):
            return point
        gamma = self.number(kernel["gamma"])
        if kernel["name"] == "rbf":
            gaps = ([p - q for p, q in zip(row, point, strict=True)] for row in self.x)
            return [math.exp(-gamma * dot(gap, gap)) for gap in gaps]
        bases = (gamma * dot(row, point) + self.number(kernel["coef0"]) for row in self.x)
        return [math.prod([base] * kernel["degree"]) for base in bases]

    def scores(self, weights, point):
        features = self.features(point)
        return [dot(w, features) + b for w, b in weights]

    def predict(self, scores):
        if not self.binary:
            return scores.index(max(scores))
        return int(scores[0] > 0 or (scores[0] == 0 and self.option("zero") != "negative"))

    def wrong_side(self, score, positive):
        if score == 0:
            return self.option("zero", "mistake") != ("positive" if positive else "negative")
        return (score > 0) != positive

    def is_error(self, scores, i):
        if self.binary:
            return self.wrong_side(scores[0], self.y[i] == 1)
        return self.predict(scores) != self.y[i]

    def errors(self, weights):
        return sum(self.is_error(self.scores(weights, row), i) for i, row in enumerate(self.x))

    def moves(self, i, margin="own"):
        """The updates that row i calls for, each as (row, [(classifier, sign)], y·score)."""
        scores, label = self.scores(self.weights, self.x[i]), self.y[i]
        margin = self.option("margin") if margin == "own" else margin
        within = lambda lead: margin is not None and lead <= self.number(margin)  # noqa: E731
        if self.joint:
            rival = max((k for k in range(len(scores)) if k != label), key=scores.__getitem__)
            lead = scores[label] - scores[rival]
            wanted = self.is_error(scores, i) or within(lead)
            return [(i, [(label, 1), (rival, -1)], lead)] * wanted
        signs = [1 if label == k + self.binary else -1 for k in range(len(scores))]
        return [
            (i, [(k, sign)], sign * scores[k])
            for k, sign in enumerate(signs)
            if self.wrong_side(scores[k], sign > 0) or within(sign * scores[k])
        ]

    def all_moves(self, margin="own"):
        return [move for i in range(len(self.x)) for move in self.moves(i, margin)]

    def update(self, moves):
        for change in self.option("rate_changes", []):
            if change["after"] == len(self.picks):
                self.rate = self.step_size(change["learning_rate"])
        weights = list(self.weights)
        for i, changes, _ in moves:
            own = [int(j == i) for j in range(len(self.x))] if self.option("kernel") else self.x[i]
            for k, sign in changes:
                (w, b), step = weights[k], self.rate * sign
                w = [old + step * value for old, value in zip(w, own, strict=True)]
                weights[k] = (w, b + step * self.option("bias", True))
        # The score that was tested, and the coefficient. Joint: the lead, and the class's gain.
        steps = [(lead * sign, self.rate * sign) for _, [(_, sign), *_], lead in moves]
        self.steps.append(steps)
        self.weights = weights
        self.history.append(weights)
        self.picks.append([move[0] for move in moves] if self.option("batch") else moves[0][0])
        self.passed.append(self.just_passed)
        self.just_passed = []

    def spent(self):
        return len(self.picks) == self.option("max_updates") and self.all_moves()

    def run(self):
        order, seed, n = self.option("order", "cyclic"), self.option("seed", 0), len(self.x)
        if isinstance(order, list):
            self.epochs = None
            for i in order:
                if self.all_moves() and not self.spent():
                    self.update(self.moves(i)[:1])
            return
        if order in ("first", "random"):
            self.epochs = None
            while (moves := self.all_moves()) and not self.spent():
                k = int(draw(seed, 2, len(self.picks)) * len(moves)) if order == "random" else 0
                self.just_passed = list(range(moves[0][0])) if order == "first" else []
                self.update([moves[k]])
            return
        while self.epochs != self.option("max_epochs") and not self.spent():
            before, stream = len(self.picks), 3 + (self.epochs if order == "shuffle" else 0)
            self.epochs += 1
            if self.option("batch"):
                self.visited += [self.weights] * (n - 1)
                if moves := self.all_moves():
                    self.update(moves)
                self.visited.append(self.weights)
            else:
                self.one_pass(range(n) if order == "cyclic" else shuffled(seed, stream, n))
            if len(self.picks) == before:
                return

    def one_pass(self, rows):
        for i in rows:
            moves = self.moves(i)
            self.just_passed += [i] * (not moves)
            for move in moves:
                if not self.spent():
                    self.update([move])
            self.visited.append(self.weights)
            if self.spent():
                return

    def kept(self):
        if self.option("keep") == "pocket":
            return min(self.history, key=self.errors)
        if self.option("keep") != "averaged" or not self.visited:
            return self.weights
        mean = lambda values: sum(values) / len(self.visited)  # noqa: E731
        return [
            ([mean(ws) for ws in zip(*(w for w, _ in own), strict=True)], mean(b for _, b in own))
            for own in zip(*self.visited, strict=True)
        ]

    def model_scores(self, point):
        if self.option("keep") != "voted":
            return self.scores(self.kept(), point)
        votes = [
            self.predict(self.scores(weights, point)) for weights in self.visited or self.history
        ]
        if self.binary:
            return [votes.count(1) - votes.count(0)]
        return [votes.count(k) for k in range(len(self.classes))]
