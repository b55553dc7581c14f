"""A teacher sets homework, a student solves it, and the teacher marks it on another day."""

import csv
import json

from playwright.sync_api import expect

from perceptron_lab import homework
from tests.browser.test_practice import answer, asks_for
from tests.browser.test_wcag import Tour

IDS = ["ada", "<b>bo</b>", "张三"]


def open_dialog(lab):
    lab.open().press("Lessons")
    lab.page.get_by_role("button", name="Homework for a class").click()
    expect(lab.page.get_by_text("not for exams")).to_be_visible()
    return lab.page.get_by_role("dialog")


def saved(lab, button, folder):
    with lab.page.expect_download() as download:
        lab.press(button)
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def give(lab, button, path):
    with lab.page.expect_file_chooser() as chooser:
        lab.press(button)
    chooser.value.set_files(path)


def test_homework_is_set_solved_and_marked(new_lab, tmp_path):
    teacher = new_lab()
    setting = Tour(teacher)
    dialog = open_dialog(teacher)
    dialog.get_by_label("Students’ ids").fill("ada\nADA")
    expect(dialog.get_by_role("alert")).to_contain_text("listed more than once")
    assert "422" in teacher.problems.pop()
    dialog.get_by_label("Students’ ids").fill("\n".join(IDS))
    dialog.get_by_label("Convention").select_option("zhou")
    dialog.get_by_label("Start w; θ").fill("(1, 0); 2")
    dialog.get_by_label("Updates, to").focus()
    dialog.get_by_label("Updates, to").select_option("3")
    expect(dialog).to_contain_text("w = (1, 0), θ = 2")
    kept, links = saved(teacher, "Save homework", tmp_path), saved(teacher, "Links", tmp_path)
    setting.check("setting", dialog)
    made = homework(IDS, book="zhou", init={"w": [1, 0], "b": -2}, updates=(3, 3))
    assert json.loads(kept.read_bytes()) == made.assignment.model_dump()

    student = new_lab()
    student.page.goto(list(csv.reader(links.read_text("utf-8").splitlines()))[1][1])
    for number, update in enumerate(made.problems[0].updates, 1):
        asks_for(student, number)
        answer(student, update.index + 1, [*update.w, -update.b], "Right")
    asks_for(student, 4)
    answer(student, 0, [], "Converged")

    right, early = made.problems[0].updates[-1], made.problems[1].updates[0]
    rows = [
        f'{id},"w={u.w} θ={-u.b}"' for id, u in (("ADA", right), (IDS[1], early), ("cy", right))
    ]
    (tmp_path / "answers.csv").write_text("\n".join(["学号,答案", *rows]), "gbk")
    later = new_lab(viewport={"width": 390, "height": 800})
    marking = Tour(later)
    dialog = open_dialog(later)
    dialog.get_by_role("radio", name="Mark").check()
    give(later, "Open homework…", kept)
    give(later, "Open answers…", tmp_path / "answers.csv")
    expect(dialog).to_contain_text("right 1 · wrong 1 · no answer 1 · unknown id 1")
    expect(dialog.locator("summary").nth(1)).to_have_text("<b>bo</b>wrongupdate 2 · stopped early")
    marking.check("marking", dialog)
    assert setting.faults + marking.faults == []
    assert dialog.evaluate("box => box.scrollWidth <= box.clientWidth")
    assert "<b>bo</b>,wrong,2,stopped early" in saved(later, "Save marks", tmp_path).read_text(
        "utf-8"
    )


def test_on_a_projector_the_handouts_need_no_scrolling(lab):
    lab.open().press("Projector mode")
    open_dialog(lab).get_by_label("Students’ ids").fill("\n".join(IDS))
    expect(lab.button("Save homework")).to_be_in_viewport(ratio=1)
