"""Each algorithm at a usual size and at ten times that, and pocket trials beside NumPy."""

from functools import partial

import httpx
import numpy as np

from perceptron_lab import analyze, read, train
from tests.benchmarks.harness import Row, best_ms, data_folder
from tests.benchmarks.trainer import noisy
from tests.servers import compiled_server

PASSES = {"max_epochs": 10}
UPDATES = {"max_updates": 1000}
VARIANTS = {
    "primal": PASSES,
    "shuffled": PASSES | {"order": "shuffle"},
    "dual": PASSES | {"form": "dual"},
    "averaged": PASSES | {"keep": "averaged"},
    "batch": PASSES | {"batch": True},
    "margin": PASSES | {"margin": 1},
    "joint multiclass": PASSES,
    "one-vs-rest": PASSES | {"multiclass": "one-vs-rest"},
    "random mistake": UPDATES | {"order": "random"},
    "pocket": UPDATES | {"keep": "pocket"},
    "voted": UPDATES | {"keep": "voted"},
    "traced": UPDATES | {"trace": True},
    "polynomial kernel": UPDATES | {"kernel": {"name": "polynomial"}},
    "RBF kernel": UPDATES | {"kernel": {"name": "rbf"}},
}


def algorithms():
    for rows in (2_000, 20_000):
        x, y = noisy(rows, 4)
        many = y + (x[:, 0] > 0)
        for name, options in VARIANTS.items():
            labels = many if name in ("joint multiclass", "one-vs-rest") else y
            length = "10 epochs" if "max_epochs" in options else "1,000 updates"
            yield Row(
                f"{name}, {length}, {rows:,}×4", *best_ms(partial(train, x, labels, **options))
            )
        yield Row(f"analyze, {rows:,}×4", *best_ms(partial(analyze, x, y)))
        yield Row(f"predict, {rows:,}×4", *best_ms(partial(train(x, y, **PASSES).model.predict, x)))


def numpy_pocket_trials(x, y, trials):
    x, errors = np.c_[x, np.ones(len(x))], []
    for seed in range(trials):
        random, w = np.random.default_rng(seed), np.zeros(x.shape[1])
        wrong = np.flatnonzero((x @ w > 0) != y)
        fewest = len(wrong)
        for _ in range(50):
            i = wrong[random.integers(len(wrong))]
            w = w + x[i] if y[i] else w - x[i]
            wrong = np.flatnonzero((x @ w > 0) != y)
            fewest = min(fewest, len(wrong))
        errors.append(fewest)
    return errors


def pocket_trials():
    folder = data_folder("BENCH_HOMEWORK", "a folder with hw1_18_train.dat")
    rows = read(folder / "hw1_18_train.dat").select()
    request = {"data": {"x": rows.x.tolist(), "y": rows.y.tolist()}, "max_updates": 50}
    request |= {"zero": "negative", "order": "random", "keep": "pocket"}
    with compiled_server() as server, httpx.Client(base_url=server.url, timeout=300) as client:

        def ours(trials):
            client.post(
                "/api/v1/trials", json={"request": request, "trials": trials}
            ).raise_for_status()

        peer = partial(numpy_pocket_trials, rows.x, rows.y == 1, 2000)
        time, theirs, more = best_ms(partial(ours, 2000), peer, partial(ours, 10_000), repeats=3)
    yield Row("2,000 pocket trials, REST", time, "ms", "NumPy loop", theirs, 20)
    yield Row("10,000 pocket trials, REST", more)
