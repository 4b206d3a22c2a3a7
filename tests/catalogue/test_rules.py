import pytest

from gameoflife.catalogue.rules import choose_rule


@pytest.mark.parametrize(
    ("text", "notation"),
    [
        ("life", "B3/S23"),
        ("conway", "B3/S23"),
        ("Conway's Life", "B3/S23"),
        ("Conway\u2019s Game of Life", "B3/S23"),
        ("game of life", "B3/S23"),
        (" High Life ", "B36/S23"),
        ("day-and-night", "B3678/S34678"),
        ("Day and Night", "B3678/S34678"),
        ("Day & Night", "B3678/S34678"),
        ("b34/s34", "B34/S34"),
    ],
)
def test_a_rule_is_known_by_its_name_as_people_write_it(text, notation):
    assert str(choose_rule(text)) == notation


@pytest.mark.parametrize("text", ["34 Life", "Life without Death", "life?", ""])
def test_another_name_is_not_taken_for_one_of_ours(text):
    with pytest.raises(ValueError, match="is not a Life-like rule"):
        choose_rule(text)
