"""The page's tasks at a usual size and at ten times that, from the click to the answer."""

import json
import re
import tempfile
from functools import partial
from pathlib import Path

import httpx
from playwright.sync_api import expect

import perceptron_lab
from tests.benchmarks.features import NETWORK, table_with_a_slip, wrong_answers
from tests.benchmarks.harness import SCALES, best_ms, grown
from tests.benchmarks.page import generated, opened
from tests.benchmarks.words import write_sentences
from tests.browser.files import pick
from tests.browser.lab import chromium
from tests.browser.sharing import export
from tests.servers import compiled_server

# Playwright's `fill` types the lines one by one, which takes longer than checking them.
PASTE = "(box, text) => { box.value = text; box.dispatchEvent(new Event('input')) }"
ENDED = re.compile("^(Converged|Finished)")
EXPORTS = ("Plot: PNG", "Plot: SVG", "Iteration table: CSV", "Run as code: NumPy")


def shows(lab, selector, text):
    lab.page.locator(selector, has_text=text).first.wait_for(timeout=120_000)


def checking(open_lab, url, n):
    data = generated(url, "moons", 100, noise=0.3)
    text = table_with_a_slip(data.values(), 100 * n)
    with open_lab({"data": data, "max_updates": 100 * n}, panel="checking") as lab:
        paste = partial(lab.page.locator(".checking textarea").evaluate, PASTE, text)
        yield (
            "checking a table with a slip: 100 updates",
            lambda: (paste(), shows(lab, ".checking .judgement", "first that is wrong")),
        )


def experiments(open_lab, url, n):
    request = {"data": generated(url, "moons", 500 * n), "max_epochs": 10}
    with open_lab(request, panel="trials", experiment={"kind": "folds"}) as lab:
        yield (
            "five folds: 500 points",
            lambda: (lab.press("Validate"), shows(lab, "button", "Save CSV")),
        )
    with open_lab(request, panel="compare") as lab:
        yield (
            "a race of the rules: 500 points",
            lambda: (lab.press("Race the rules"), shows(lab, "button", "End the race")),
        )


def homework(open_lab, url, n):
    made = perceptron_lab.homework(f"s{k}" for k in range(20 * n))
    answers = wrong_answers(made)
    with open_lab({"data": generated(url, "moons", 10)}) as lab:
        lab.press("Lessons")
        lab.page.get_by_role("button", name="Homework for a class").click()
        lab.page.get_by_role("radio", name="Mark").check()
        pick(lab, "Open homework…", "homework.json", json.dumps(made.assignment.model_dump()))
        give = partial(pick, lab, "Open answers…", "answers.csv", answers)
        yield "marking: 20 wrong tables", lambda: (give(), shows(lab, "button", "Save marks"))


def words(open_lab, url, n):
    with tempfile.TemporaryDirectory() as folder:
        write_sentences(path := Path(folder, "reviews.txt"), 1000 * n, 3000 * n, 12)
        id = httpx.post(f"{url}/api/v1/datasets", files={"file": path.read_bytes()}).json()["id"]
    with open_lab({"data": {"id": id}, "max_epochs": 10}) as lab:
        yield (
            "Words, to the end of the run: 1,000 sentences",
            lambda: (lab.press("To end"), shows(lab, "[role=status]", ENDED), lab.settle()),
        )


def network(open_lab, url, n):
    with open_lab({"data": generated(url, "moons", 500 * n)} | NETWORK, 50) as lab:
        for name in EXPORTS:
            yield f"a network's {name.replace(':', ' in')}: 500 points", partial(export, lab, name)


def measure():
    expect.set_options(timeout=60_000)
    yield "| on the page | usual size → ten times that |\n| --- | --- |"
    with compiled_server() as server, chromium() as browser:
        for task in (checking, experiments, homework, words, network):
            times = {}
            for n in SCALES:
                for work, call in task(partial(opened, browser, server.url), server.url, n):
                    times.setdefault(work, []).extend(best_ms(call, repeats=1))
            yield from (f"| {work} | {grown(cell)} |" for work, cell in times.items())
