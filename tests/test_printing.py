"""The pages to print, in a real browser: `tox -e browser`."""

import re

import pytest

from support.documents import DOCS

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("name", ["handout.html", "cards.html", "parts.html"])
def test_a_page_prints_on_one_sheet(browser, name, paper):
    with browser.new_context() as context:
        page = context.new_page()
        page.goto((DOCS / name).as_uri())

        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1
