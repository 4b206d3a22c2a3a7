"""Seeded random worlds."""

from gameoflife import CONWAY, Rule, Unbounded, World


def soup(chance, kind, rows, columns, rule=CONWAY, density=0.35):
    live = [(y, x) for y in range(rows) for x in range(columns) if chance.random() < density]
    return World(live, kind() if kind is Unbounded else kind(rows=rows, columns=columns), rule)


def any_rule_but_b0(chance):
    """Golly stores B0 rules complemented, so it is no reference for them."""
    birth = chance.sample(range(1, 9), chance.randint(1, 4))
    survival = chance.sample(range(9), chance.randint(0, 5))
    return chance.choice([CONWAY, Rule(birth, survival)])
