"""The server's advice on a failed run is one click away."""

from playwright.sync_api import expect

from tests.browser.lab import END

OFF_CENTRE = {"data": {"x": [[1, 1], [2, 2], [4, 4], [5, 5]], "y": [-1, -1, 1, 1]}, "bias": False}


def advice_for(client, request, language="en"):
    headers = {"Accept-Language": language}
    return client.post("/api/v1/train", json=request, headers=headers).json()["advice"]


def test_advice_replaces_the_guess_and_can_be_undone(lab, client):
    [advice] = advice_for(client, OFF_CENTRE)
    note = lab.open_request(OFF_CENTRE, END).page.locator(".failure")
    expect(note).to_contain_text(advice["message"])
    expect(lab.button("Try a kernel")).to_be_visible()
    expect(lab.button("Learn the bias")).to_have_count(0)
    lab.press("Try it")
    lab.says("Converged")
    assert lab.data() == OFF_CENTRE["data"]
    lab.press("Undo")
    expect(note).to_contain_text(advice["message"])
    lab.press("中文")
    expect(note).to_contain_text(advice_for(client, OFF_CENTRE, "zh")[0]["message"])


def test_advice_about_the_data_keeps_the_rows(lab, client):
    x = [[10_000 + i, 10_000 + i % 3] for i in range(10)]
    request = {"data": {"x": x, "y": [-1] * 5 + [1] * 5}}
    assert advice_for(client, request)[0]["change"] == {"data": {"standardize": True}}
    lab.open_request(request, END).press("Try it")
    lab.says("Converged")
    assert lab.data() == {**request["data"], "standardize": True}


def test_advice_met_midway_says_what_it_is_for(lab):
    note = lab.open_request({**OFF_CENTRE, "rule": "adaline"}, step=2).page.locator(".failure")
    expect(note).to_contain_text("this run will diverge")
    expect(lab.button("Why?")).to_have_count(0)
    lab.press("To end")
    lab.says("Diverged")
    expect(note).not_to_contain_text("will diverge")
