"""A seeded sample. `python tests/tools/plant_slips.py` tries them all."""

import pytest

from support.slips import STYLES, is_right, slips, what_is_false

pytestmark = [pytest.mark.slow, pytest.mark.no_cover]


@pytest.mark.parametrize("style", STYLES)
def test_no_verdict_is_false_and_each_test_tells_the_slip_from_the_original(style, tmp_path):
    pytest.importorskip("numpy", reason="this test needs NumPy")
    original = STYLES[style].source
    sources = [source for name, source in slips(seed=1) if name == style][:3]

    assert is_right(style, original)
    assert what_is_false(style, original, tmp_path) == ("right", None)
    assert [source for source in sources if what_is_false(style, source, tmp_path)[1]] == []
