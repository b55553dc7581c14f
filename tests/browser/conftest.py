from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab, chromium

expect.set_options(timeout=20_000)


# Playwright keeps an event loop running, which must be gone before other folders' tests start one.
@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_lab(browser, server):
    """Makes a `Lab` in a fresh profile. Keywords are those of Playwright's `new_context`.

    The test fails if the page logs an error or calls another host. A test that provokes an error
    on purpose checks `lab.problems` and clears it.
    """
    labs = []

    def make(url=server, **options):
        usual = {"viewport": {"width": 1280, "height": 720}, "reduced_motion": "reduce"}
        page = browser.new_context(**{"locale": "en-US", **usual, **options}).new_page()
        lab = Lab(page, url)

        def check_host(call):
            address = urlsplit(call.url)
            if address.scheme not in ("data", "blob") and address.netloc != urlsplit(url).netloc:
                lab.problems.append(f"called {call.url}")

        page.on("console", lambda line: line.type == "error" and lab.problems.append(line.text))
        page.on("pageerror", lambda error: lab.problems.append(error.stack or error.message))
        page.on("request", check_host)
        page.on("websocket", check_host)
        labs.append(lab)
        return lab

    yield make
    problems = [problem for lab in labs for problem in lab.problems]
    for lab in labs:
        lab.page.context.close()
    assert problems == []


@pytest.fixture
def lab(new_lab):
    """A desktop page, not yet opened."""
    return new_lab()
