"""What was asked for while the server was gone arrives when it is back."""

import re

from playwright.sync_api import expect

from tests.browser.sharing import LI_HANG, XOR
from tests.servers import free_port, running_server


def forgive_failed_calls(lab):
    lab.problems[:] = [problem for problem in lab.problems if not re.search("ERR_|503", problem)]


def test_a_tab_and_its_answer_arrive_after_a_restart(new_lab):
    port = free_port()
    with running_server(port=port) as server:
        lab = new_lab(server.url).open_request(LI_HANG, step=2)
    lab.show("Proof")
    lab.says("Reconnecting")
    with running_server(port=port):
        expect(lab.page.locator(".details > .tab-body")).to_contain_text("γ")
        lab.says("Update 2 of 7")
    forgive_failed_calls(lab)


def test_an_overlay_and_an_export_arrive_after_the_network_was_down(lab):
    lab.open_request(XOR).press("Layers")
    lab.page.get_by_role("checkbox", name="Maximum margin").check()
    lab.press("Export")
    expect(lab.button("Run as code: curl")).to_be_visible()
    lab.page.keyboard.press("Escape")
    lab.page.wait_for_load_state("networkidle")

    lab.page.context.set_offline(True)
    lab.press("Layers")
    lab.page.get_by_role("checkbox", name="Logistic regression").check()
    lab.press("Export")
    lab.press("Run as code: curl")
    lab.says("Reconnecting")
    with lab.page.expect_response("**/analyze") as answer:
        lab.page.context.set_offline(False)
    assert answer.value.json()["logistic"]
    expect(lab.page.get_by_role("textbox", name="curl")).to_be_visible()
    lab.says("Ready")
    forgive_failed_calls(lab)


def test_a_call_that_fails_while_the_server_answers_is_given_up(lab):
    lab.open().page.route("**/analyze", lambda route: route.abort())
    lab.show("Proof")
    expect(lab.page.locator(".details")).to_contain_text("cannot be reached")
    forgive_failed_calls(lab)


def test_an_empty_answer_typed_as_json_is_no_outage(lab):
    calls = []

    def refuse(route):
        calls.append(route.request)
        route.fulfill(status=403, content_type="application/json", body="")

    lab.open().page.route("**/analyze", refuse)
    lab.show("Proof")
    expect(lab.page.locator(".details")).to_contain_text("cannot be reached")
    assert len(calls) == 1
    assert all("403" in problem for problem in lab.problems)
    lab.problems.clear()
