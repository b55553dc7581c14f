"""What the iris lesson says of scikit-learn, against scikit-learn."""

import pytest
from sklearn.linear_model import Perceptron

from perceptron_web.lessons.facts import facts_of
from perceptron_web.lessons.library import read


@pytest.mark.parametrize(
    ("name", "options"),
    [("no_bias", {"fit_intercept": False}), ("early", {}), ("floats", {"tol": None})],
)
def test_the_run_on_show_is_scikit_learns(name, options):
    run = facts_of(read("iris").runs)[name]
    theirs = Perceptron(shuffle=False, **options).fit(run.x, run.y)
    assert [*run.w, run.b] == pytest.approx([*theirs.coef_[0], *theirs.intercept_], abs=1e-9)
    assert run.train.accuracy == theirs.score(run.x, run.y)
    if "tol" not in options:
        assert run.epochs == theirs.n_iter_


def test_its_defaults_are_as_described():
    usual = Perceptron()
    assert (usual.shuffle, usual.fit_intercept, usual.n_iter_no_change) == (True, True, 5)
    assert usual.tol is not None
