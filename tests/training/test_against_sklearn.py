import numpy as np
import pytest
from sklearn.linear_model import Perceptron, SGDClassifier
from sklearn.metrics.pairwise import polynomial_kernel, rbf_kernel
from sklearn.preprocessing import StandardScaler

from perceptron_lab import train

PLAIN = {"tol": None, "shuffle": False, "max_iter": 5}


def noisy(rows, width, classes=2):
    random = np.random.default_rng(rows + width)
    x = random.normal(size=(rows, width))
    return x, (
        x @ random.normal(size=(width, classes)) + random.normal(size=(rows, classes))
    ).argmax(1)


def assert_same_weights(model, peer):
    np.testing.assert_allclose(np.ravel(model.w), peer.coef_.ravel(), rtol=1e-9, atol=1e-12)
    np.testing.assert_allclose(np.ravel(model.b), peer.intercept_, rtol=1e-9, atol=1e-12)


@pytest.mark.parametrize("width", [1, 2, 16, 17, 70])
@pytest.mark.parametrize("classes", [2, 4])
def test_perceptron(width, classes):
    x, y = noisy(400, width, classes)
    model = train(x, y, max_epochs=5, multiclass="one-vs-rest", learning_rate=0.3).model
    peer = Perceptron(eta0=0.3, **PLAIN).fit(x, y)
    assert_same_weights(model, peer)
    assert model.predict(x).labels == peer.predict(x).tolist()


def test_averaged():
    x, y = noisy(300, 5)
    peer = SGDClassifier(
        "perceptron", penalty=None, learning_rate="constant", eta0=1, average=True, **PLAIN
    )
    assert_same_weights(train(x, y, max_epochs=5, keep="averaged").model, peer.fit(x, y))


def test_margin_is_the_hinge_loss():
    x, y = noisy(300, 5)
    peer = SGDClassifier("hinge", penalty=None, learning_rate="constant", eta0=0.1, **PLAIN)
    assert_same_weights(
        train(x, y, max_epochs=5, margin=1, learning_rate=0.1).model, peer.fit(x, y)
    )


def test_standardize():
    x, y = noisy(300, 3)
    x = np.c_[x * [1, 100, 0.01] + 7, np.full(300, 0.1)]
    scaled = StandardScaler().fit_transform(x)
    model, peer = (
        train(x, y, max_epochs=5, standardize=True).model,
        Perceptron(**PLAIN).fit(scaled, y),
    )
    assert model.predict(x).scores == pytest.approx(peer.decision_function(scaled))


@pytest.mark.parametrize(("name", "gram"), [("rbf", rbf_kernel), ("polynomial", polynomial_kernel)])
def test_kernels_have_the_same_defaults(name, gram):
    x, y = noisy(60, 3)
    model = train(x, y, kernel={"name": name}, max_epochs=3).model
    expected = gram(x) @ (model.alpha * (2.0 * y - 1)) + model.b
    assert model.predict(x).scores == pytest.approx(expected)


@pytest.mark.parametrize("width", [17, 63, 64, 65, 200])
@pytest.mark.parametrize("classes", [2, 3])
def test_bytes(width, classes):
    random = np.random.default_rng(width)
    x, y = random.integers(0, 256, (300, width), np.uint8), random.integers(0, classes, 300)
    result = train(x, y, max_epochs=5, multiclass="one-vs-rest")
    assert result.arithmetic == "exact"
    assert_same_weights(result.model, Perceptron(**PLAIN).fit(x.astype(float), y))


def test_weights_that_outgrow_16_bits_are_widened_in_time():
    x = np.zeros((2, 20), np.uint8)
    x[:, :2] = [[255, 255], [255, 254]]
    options = {"bias": False, "margin": 20_000, "trace": True, "trace_every": 1000}
    result, floats = train(x, [1, 0], **options), train(x, [1, 0], arithmetic="float64", **options)
    assert (result.arithmetic, result.trace) == ("exact", floats.trace)
    assert max(result.model.w) > 2**15


def test_sums_that_outgrow_32_bits_are_widened_in_time():
    x = np.zeros((2, 40_000), np.uint8)
    x[0], x[1, :10] = 255, 255
    result = train(x, [1, 0], max_epochs=5)
    assert_same_weights(result.model, Perceptron(**PLAIN).fit(x.astype(float), [1, 0]))


@pytest.mark.parametrize("width", [3, 29])
def test_float32_rows_train_in_float64(width):
    x, y = noisy(300, width)
    x = x.astype(np.float32)
    peer = Perceptron(**PLAIN).fit(x.astype(float), y)
    assert_same_weights(train(x, y, max_epochs=5).model, peer)
