"""Sentences and wide sparse files on the page."""

from playwright.sync_api import expect

from tests.browser.files import drop, pick, train_to_end

REVIEWS = (
    "Great phone, great price\tgood\n<b>Awful</b> phone here\tbad\n"
    "The price is awful\tbad\nThe sound is great\tgood\n"
)


def weights(lab, part):
    """The words of a sentence, each with the number under it."""
    read = "words => words.map(word => `${word.textContent} ${word.dataset.adds}`.trim())"
    return lab.page.locator(f"{part} .word").evaluate_all(read)


def test_a_file_of_sentences_is_learned_word_by_word(lab):
    dialog = drop(lab.open(), {"reviews.txt": REVIEWS})
    expect(dialog.locator(".outcome")).to_have_text("4 training rows · 9 features · 2 classes")
    train_to_end(lab)
    lab.press("Reset")
    lab.press("Step")
    expect(lab.page.locator(".learned")).to_contain_text("Sentence 1 is good")
    assert weights(lab, ".learned") == ["Great +1", "phone +1", "great", "price +1"]
    wrong = lab.page.locator(".wrong-sentences")
    expect(wrong).to_contain_text("2 of 4 training sentences wrong")
    expect(wrong.locator(".sentence")).to_have_text(
        ["<b>Awful</b> phone here", "The price is awful"]
    )

    # What is typed follows the weights.
    lab.page.get_by_label("Your sentence").fill("Awful, awful PRICE, zzz")
    expect(lab.page.locator(".judged")).to_contain_text("good · With the bias, +1, the words add")
    lab.press("To end")
    expect(lab.page.locator(".judged")).to_contain_text("bad · With the bias, 0, the words add")
    assert weights(lab, ".typed") == ["Awful −2", "awful", "PRICE 0", "zzz ?"]
    expect(lab.page.locator(".strongest li:first-child")).to_have_text(["awful −2", "great +2"])

    with lab.page.expect_download() as download:
        lab.show("Predict")
        pick(lab, "Label a file", "new.txt", "just great, really\nawful\n")
    lines = download.value.path().read_text("utf-8-sig").splitlines()
    assert lines[1:] == ['"just great, really",good', "awful,bad"]


def test_more_words_are_listed_once_no_sentence_is_wrong(lab):
    words = lab.open("example=reviews").page.locator(".strongest ol").first.locator("li")
    lab.press("Step", times=20)
    expect(words).to_have_count(8)
    lab.press("To end")
    expect(words).to_have_count(16)


def test_a_pair_of_chinese_characters_shares_its_weight(lab):
    drop(lab.open(), {"评论.csv": "这家店很好吃,好评\n这家店不好吃,差评\n".encode("gbk")})
    train_to_end(lab)
    lab.page.get_by_label("Your sentence").fill("不好吃")
    expect(lab.page.locator(".judged")).to_contain_text("差评")
    assert weights(lab, ".typed") == ["不 −1.5", "好 −0.5", "吃 0"]


def test_a_file_of_a_million_columns_opens_and_steps(lab):
    rows = "".join(f"{i % 2} {i + 1}:1 1000000:2\n" for i in range(40))
    dialog = drop(lab.open(), {"wide.svm": rows})
    expect(dialog.locator(".outcome")).to_contain_text("1,000,000 features")
    train_to_end(lab)
    lab.press("Reset")
    lab.press("Step")
    expect(lab.page.locator(".bars tbody tr")).to_have_count(3)
    expect(lab.page.locator(".bars tbody tr").first).to_contain_text("−2")
    expect(lab.page.get_by_role("tab", name="Slice")).to_be_hidden()
    for update in (2, 3, 4):
        lab.press("Step")
        lab.says(f"Update {update} ")
