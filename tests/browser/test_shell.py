import re
from pathlib import Path

from playwright.sync_api import expect

SOURCE = Path(__file__).parents[2] / "static" / "src"
STRING = r'"((?:[^"\\]|\\.)*)"'


def test_the_first_view_is_small_cached_and_relative(lab, client):
    shell = client.get("/")
    assert shell.headers["cache-control"] == "no-cache"
    assert all(url.startswith("static/") for url in re.findall(r'(?:src|href)="(.*?)"', shell.text))
    expect(lab.open("").page.locator(".iterations")).to_be_visible()
    fetched = lab.page.evaluate("performance.getEntriesByType('resource').map(e => e.toJSON())")
    code = [entry for entry in fetched if entry["name"].endswith((".js", ".css"))]
    assert 10_000 < sum(entry["encodedBodySize"] for entry in code) < 100_000
    assert "immutable" in client.get(code[0]["name"]).headers["cache-control"]


def test_the_page_fits_a_laptop_with_a_large_plot(lab):
    lab.open()
    assert lab.page.evaluate("document.documentElement.scrollHeight") == 720
    box = lab.plot.bounding_box()
    assert box["width"] * box["height"] >= 0.4 * 1280 * 720


def test_the_language_follows_the_browser_the_address_and_the_switch(new_lab):
    lab = new_lab(locale="zh-CN").open()
    lab.press("跳到结尾")
    lab.says("经过 7 次更新后收敛")
    lab.open("lang=en").says("Converged after 7 updates")
    lab.press("中文")
    lab.page.reload()
    lab.says("收敛")


def test_both_languages_of_a_message_exist_and_have_the_same_blanks():
    text = "".join(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.ts*"))
    catalogues = "".join(
        re.findall(r"(?:catalogue\(|Wording\b[^\n]*= )\{\n.*?\n\}", text, re.DOTALL)
    )
    pairs = re.findall(rf"\[\s*{STRING},\s*{STRING},?\s*\]", catalogues)
    assert len(pairs) > 100
    for english, chinese in pairs:
        assert english and chinese
        # Without Chinese characters, a message may hold only blanks, symbols and names.
        words = re.search(
            r"\b[a-z]{4}\b(?!\()|\b[a-z]{5}|^[A-Z][a-z]{3}", re.sub(r"\{.*?\}", "", chinese)
        )
        assert re.search("[一-鿿]", chinese) or not words or english == "中文", english
        assert set(re.findall(r"\{(\w+)", english)) == set(re.findall(r"\{(\w+)", chinese))


def test_the_theme_reaches_the_canvas_and_is_kept(new_lab):
    lab = new_lab(color_scheme="dark").open_points([[1, 1], [2, 2]], [1, -1])
    assert max(lab.colour(-3.3, -2.7)) < 50
    lab.press("Light theme")
    assert min(lab.colour(-3.3, -2.7)) == 255
    lab.page.reload()
    expect(lab.button("Dark theme")).to_be_visible()


def test_an_unknown_example_is_named_and_the_usual_one_opens(lab):
    lab.open("example=nonesuch").says("20 points wrong")
    expect(lab.page.get_by_role("alert")).to_contain_text("nonesuch")


def test_a_notice_follows_the_language(lab):
    lab.open().press("Projector mode")
    lab.press("中文")
    expect(lab.page.get_by_role("alert")).to_contain_text("翻页笔")


def test_a_refused_request_shows_the_cause_and_keeps_the_points(lab):
    lab.open().page.get_by_label("Learning rate").fill("1e99")
    lab.page.keyboard.press("Enter")
    expect(lab.button("Try again")).to_be_visible()
    lab.says("1e")
    lab.press("Undo")
    lab.says("Ready · 3 mistakes, 1 predicted wrong")
