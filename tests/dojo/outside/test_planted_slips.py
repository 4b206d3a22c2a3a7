"""A seeded sample. `python tests/tools/plant_slips.py` tries them all."""

from random import Random

import pytest

from support.slips import STYLES, mutations, truth, typos, what_is_false

pytestmark = [pytest.mark.slow, pytest.mark.no_cover, pytest.mark.usefixtures("plain_pytest")]


@pytest.mark.parametrize("name", STYLES)
def test_no_verdict_crash_or_offered_test_is_false(name, numpy, tmp_path):
    style, chance = STYLES[name], Random(1)
    slips = [chance.choice(mutations(style.source)), chance.choice(typos(style.source))]

    assert truth(style, style.source)[0]
    assert what_is_false(style, style.source, tmp_path, has_a_test=True) == ("right", None)
    assert [slip for slip in slips if what_is_false(style, slip, tmp_path)[1]] == []
