"""The pages to print, in a real browser: `tox -e browser`."""

import re

import pytest

from support.documents import DOCS

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(
    ("name", "sheets"), [("handout.html", 1), ("cards.html", 1), ("parts.html", 2)]
)
def test_a_page_prints_on_its_sheets(browser, name, sheets, paper):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((DOCS / name).as_uri())

        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == sheets


def test_nothing_sticks_out_of_a_card_for_a_part(browser):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((DOCS / "parts.html").as_uri())

        sticks_out = "it => it.scrollHeight > it.clientHeight || it.scrollWidth > it.clientWidth"
        boxes = page.locator("div, section, pre").all()
        assert [box.inner_text()[:40] for box in boxes if box.evaluate(sticks_out)] == []
