"""A teacher who has only a clicker in hand."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_lessons import begin


def click(lab, key="PageDown"):
    lab.page.keyboard.press(key)


@pytest.mark.parametrize(
    ("last_page", "following"), [("iris&page=6", "7 · XOR"), ("xor&page=8", "8 · Which line")]
)
def test_it_goes_on_to_the_next_lesson(lab, last_page, following):
    begin(lab, last_page)
    click(lab)
    expect(lab.page.locator("#lesson-title")).to_contain_text(following)
    expect(lab.page.locator(".lesson-foot")).to_contain_text("1 /")


def test_it_shows_a_panel_that_has_no_room_beside_the_plot(lab):
    lesson = begin(lab, "by-hand&page=5")
    lab.press("Projector mode")
    table = lab.page.locator(".iterations")
    for key, shown, hidden in [("PageDown", table, lab.plot), ("PageUp", lab.plot, table)] * 2:
        click(lab, key)
        expect(shown).to_be_visible()
        expect(hidden).to_be_hidden()
    click(lab)
    click(lab)
    expect(lesson).to_contain_text("A smaller learning rate")


@pytest.mark.parametrize("key", ["b", "B", "Shift+B", "."])
def test_it_blanks_the_screen_and_brings_it_back(lab, key):
    lab.open().press("Projector mode")
    click(lab, key)
    expect(lab.page.locator("html")).to_have_class(re.compile("blank"))
    click(lab, key)
    expect(lab.page.locator("html")).not_to_have_class(re.compile("blank"))


def test_in_practice_it_shows_each_answer_and_skips_none(lab):
    lab.open()
    lesson = begin(lab, "practice")
    lab.press("Projector mode")
    for key in ("End", "F5", "Space"):
        lesson.locator("#lesson-title").press(key)
    for key, weights in [("PageDown", "(3, 3)"), ("ArrowRight", "(2, 2)")]:
        click(lab, key)
        expect(lesson.locator("form")).to_contain_text(f"w = {weights}")
        expect(lesson.locator(".judgement")).to_contain_text(weights)
    click(lab, "PageUp")
    expect(lesson.locator("form")).to_contain_text("w = (3, 3)")
    expect(lesson.locator(".judgement")).to_be_hidden()


def test_in_practice_it_goes_on_from_a_cycle_to_a_new_problem(lab):
    lab.open("example=xor")
    lesson = begin(lab, "practice")
    for update in range(1, 5):
        expect(lesson.locator("h3")).to_contain_text(str(update))
        click(lab)
    expect(lesson.locator("form")).to_be_hidden()
    click(lab)
    expect(lesson.locator("h3")).to_contain_text("1")


def test_a_row_that_the_lesson_asks_for_is_hidden_until_it_comes(lab):
    begin(lab, "by-hand&page=4")
    third = (
        lab.page.locator(".iterations tbody tr")
        .filter(has=lab.button("Go to update 3"))
        .locator("td")
        .last
    )
    expect(third).to_be_attached()
    expect(third).to_be_hidden()
    click(lab)
    expect(third).to_be_visible()
