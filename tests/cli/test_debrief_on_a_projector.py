"""Someone who has not read the text finds an unnoticed break, on a screen of 1024x768."""

from pathlib import Path

import pytest

from support.firefox import firefox
from support.kata import ONE_PART
from support.records import Pair, functions

# The text of all that lies wholly on the screen, among what the selector finds.
ON_THE_SCREEN = """
[...document.querySelectorAll("{}")].filter(element => {{
    const box = element.getBoundingClientRect();
    return element.checkVisibility() && box.top >= 0 && box.bottom <= 768 && box.right <= 1024;
}}).map(element => element.innerText).join("\\n")
"""


@pytest.fixture(
    params=[
        pytest.param("chromium", marks=pytest.mark.browser),
        pytest.param("firefox", marks=pytest.mark.firefox),
    ]
)
def tab(request, tmp_path_factory):
    if request.param == "firefox":
        with firefox(tmp_path_factory.mktemp("firefox") / "profile") as tab:
            yield tab
    else:
        with request.getfixturevalue("browser").new_context() as context:
            yield context.new_page()


def test_the_break_is_on_the_time_line_and_opens_its_change_and_its_grid(cli, tab):
    pair = Pair().write(life=ONE_PART, test_life=functions("a"))
    for _ in range(20):
        pair.run("aF").run("a.")
    pair.write(life=ONE_PART.replace("== 3", ">= 3")).run("a.").write(life=ONE_PART)
    for _ in range(20):
        pair.run("a.")
    cli("debrief -o debrief.html --timeout 60")
    tab.set_viewport_size({"width": 1024, "height": 768})
    tab.goto(Path("debrief.html").absolute().as_uri())
    assert tab.evaluate("[innerWidth, innerHeight]") == [1024, 768]
    assert tab.evaluate(ON_THE_SCREEN.format("nav strong")).endswith("broke unnoticed")

    tab.click("nav a[href='#run-41'] strong")

    assert "Run 41" in tab.evaluate(ON_THE_SCREEN.format("details[open] summary"))
    assert ">= 3" in tab.evaluate(ON_THE_SCREEN.format("details ins"))
    assert "[*]" in tab.evaluate(ON_THE_SCREEN.format("details pre"))


def test_the_longest_red_and_its_last_edit_are_found_also_at_a_break(cli, tab):
    pair, broken = (
        Pair().write(life=ONE_PART, test_life=functions("a")),
        ONE_PART.replace("== 3", ">= 3"),
    )
    for _ in range(60):
        pair.run("a.")
    pair.write(test_life=functions("a", "b")).run("a. bF").write(life=broken).run("a. bF")
    pair.write(life=broken + "MENDED = 1").run("a. b.", minutes=9)
    cli("debrief -o debrief.html --timeout 60")
    tab.set_viewport_size({"width": 1024, "height": 768})
    tab.goto(Path("debrief.html").absolute().as_uri())
    assert "Longest red: 10 min" in tab.evaluate(ON_THE_SCREEN.format("p"))
    assert "end of the longest red" in tab.evaluate(ON_THE_SCREEN.format("nav strong"))

    tab.click("nav strong")

    assert "+MENDED = 1" in tab.evaluate(ON_THE_SCREEN.format("details ins"))
