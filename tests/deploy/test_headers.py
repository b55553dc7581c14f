import pytest

from tests.deploy.calls import assert_docs_run_an_example


def policy(response):
    directives = response.headers["Content-Security-Policy"].split("; ")
    return dict(directive.split(" ", 1) for directive in directives)


@pytest.mark.parametrize("path", ["/", "/docs", "/openapi.json", "/no-such-page"])
def test_every_answer_has_a_strict_policy(client, path):
    response = client.get(path)
    assert policy(response)["default-src"] == "'self'"
    assert policy(response)["frame-ancestors"] == "'self'"
    assert "unsafe" not in response.headers["Content-Security-Policy"]
    assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_only_the_embed_page_can_be_framed_elsewhere(client):
    assert "frame-ancestors" not in policy(client.get("/?lang=zh&embed=1"))
    assert policy(client.get("/?example=embed"))["frame-ancestors"] == "'self'"
    assert policy(client.get("/docs?embed=1"))["frame-ancestors"] == "'self'"


def test_framing_follows_the_settings(strict):
    portal = "'self' https://portal.example.edu"
    assert policy(strict.get("/"))["frame-ancestors"] == portal
    embed = policy(strict.get("/?embed=1"))
    assert embed["frame-ancestors"] == f"{portal} https://slides.example.edu"


def test_the_docs_work_offline_under_the_policy(new_lab):
    assert_docs_run_an_example(new_lab())


def test_the_browser_runs_no_injected_script(new_lab):
    lab = new_lab().open()
    lab.page.evaluate("document.body.insertAdjacentHTML('beforeend', '<a onclick=\"ran=1\">x</a>')")
    lab.page.locator("a[onclick]").dispatch_event("click")
    assert lab.page.evaluate("window.ran") is None
    assert "Content Security Policy" in lab.problems.pop()
