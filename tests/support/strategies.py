"""Hypothesis, seeded and quick. Importing this skips a test module if it is not installed."""

import pytest

from gameoflife import Rule, World

from support.oracle import PADDINGS

hypothesis = pytest.importorskip("hypothesis", reason="property tests need Hypothesis")
given, st = hypothesis.given, hypothesis.strategies

hypothesis.settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=30,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.load_profile("seeded")


RULES = st.builds(Rule, st.sets(st.integers(0, 8)), st.sets(st.integers(0, 8)))
PLANE_RULES = st.builds(Rule, st.sets(st.integers(1, 8)), st.sets(st.integers(0, 8)))


@st.composite
def finite_worlds(draw, kinds=tuple(PADDINGS), rules=RULES, largest=7):
    rows, columns = draw(st.integers(1, largest)), draw(st.integers(1, largest))
    bits = draw(st.binary(min_size=rows * columns, max_size=rows * columns))
    live = [divmod(index, columns) for index, bit in enumerate(bits) if bit % 2]
    return World(live, draw(st.sampled_from(kinds))(rows=rows, columns=columns), draw(rules))


@st.composite
def plane_worlds(draw, rules=PLANE_RULES, reach=10):
    """Up to three patches of life, each within `reach` of the origin."""
    live = []
    for patch in draw(st.lists(finite_worlds(largest=5), max_size=3)):
        top, left = draw(st.integers(-reach, reach)), draw(st.integers(-reach, reach))
        live += [(top + row, left + column) for row, column in patch.live]
    return World(live, rule=draw(rules))
