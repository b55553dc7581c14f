"""Choosing a file's text encoding by hand."""

from playwright.sync_api import expect

from tests.browser.files import drop, expect_refusals, pick
from tests.browser.lab import END
from tests.browser.sharing import LI_HANG


def test_a_refused_encoding_costs_none_of_the_choices(lab):
    text = "height,width,depth,class\n3,3,1,да\n4,3,2,да\n1,1,3,нет\n"
    dialog = drop(lab.open(), {"ru.csv": text.encode("cp1251")})
    dialog.get_by_label("width").uncheck()
    dialog.get_by_label("Text encoding").select_option("UTF-8")
    expect(dialog.get_by_role("alert")).to_contain_text("not all in utf-8")
    dialog.get_by_label("Text encoding").select_option("cp1251")
    expect(dialog.locator(".outcome")).to_contain_text("2 features")
    expect(dialog.get_by_label("width")).not_to_be_checked()
    expect_refusals(lab, 422)


def test_a_file_is_labelled_again_in_a_chosen_encoding(lab):
    lab.open_request(LI_HANG, END, panel="predict")
    expect(lab.button("Label a file")).to_be_enabled()
    expect(lab.page.get_by_label("Text encoding")).to_have_count(0)
    with lab.page.expect_download():
        pick(lab, "Label a file", "new.csv", "x1,x2,who\n5,5,Ağa\n0,0,Işık\n".encode("cp1254"))
    with lab.page.expect_download() as saved:
        lab.page.get_by_label("Text encoding").select_option("cp1254")
    lines = saved.value.path().read_text(encoding="utf-8-sig").splitlines()
    assert lines[1:] == ["5,5,Ağa,1", "0,0,Işık,-1"]
