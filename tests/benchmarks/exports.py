"""Each export at a usual size and at ten times that, from the click to the saved file."""

import shutil

import httpx
from playwright.sync_api import sync_playwright

from tests.benchmarks.harness import Row, best_ms
from tests.browser.lab import Lab
from tests.browser.sharing import export
from tests.servers import running_server

SIZES = ((500, 10_000), (5000, 100_000))
EXPORTS = (
    *("Plot: PNG", "Plot: SVG", "Animation: GIF"),
    *("Iteration table: CSV", "Iteration table: Markdown", "Iteration table: LaTeX"),
    *("Points: CSV", "Run as code: NumPy", "Run as code: curl"),
)


def measure():
    with running_server() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for points, updates in SIZES:
            recipe = {"shape": "moons", "size": points}
            made = httpx.post(f"{server.url}/api/v1/generate", json=recipe, trust_env=False).json()
            request = {"data": {"x": made["x"], "y": made["y"]}, "max_updates": updates}
            lab = Lab(browser.new_page(locale="en-US"), server.url).open_request(request, step=50)
            for name in EXPORTS:
                [took] = best_ms(lambda lab=lab, name=name: export(lab, name), repeats=2)
                yield Row(f"{name}, {points:,} points and {updates:,} updates", took)
            lab.page.close()
