"""What the page shows and says when someone points at a cell."""

from gameoflife import Position, World
from gameoflife.catalogue.boundaries import title_of
from gameoflife.catalogue.words import OUTCOMES, explain, live_neighbours
from gameoflife.ui.simulation import Moment
from gameoflife.ui.web.camera import Camera


def point_at(centre: Position, moment: Moment, camera: Camera) -> dict[str, object]:
    """Where the neighbours really are, and what the rule does to the cell."""
    if centre not in moment.world.boundary:
        raise ValueError(f"there is no cell at row {centre.row}, column {centre.column}")
    name = f"cell at row {centre.row}, column {centre.column}"
    if moment.given and centre in moment.wrong:
        world = moment.given
        was_alive, is_alive = centre in world.live, centre in moment.world.live
        state = "alive" if was_alive else "dead"
        count = live_neighbours(world.neighbourhood(centre).live_neighbours)
        should, did = OUTCOMES[was_alive, not is_alive], OUTCOMES[was_alive, is_alive]
        sentence = f"Wrong. The {name} was {state}, with {count}. "
        sentence += f"By the rule it {should}, but in the solution it {did}."
    else:
        world = moment.world
        sentence = f"The {name} {explain(world.neighbourhood(centre), world.rule)}."
    sentence += _about_the_edge(centre, world)

    neighbourhood, neighbours = world.neighbourhood(centre), []
    for near, cell in zip(centre.neighbours(), neighbourhood.neighbours, strict=True):
        place = world.boundary.resolve(near)
        square = None if place is None else camera.square_of(place)
        neighbours.append({"at": camera.square_of(near), "place": square, "alive": bool(cell)})
    return {"sentence": sentence, "alive": bool(neighbourhood.centre), "neighbours": neighbours}


def _about_the_edge(centre: Position, world: World) -> str:
    boundary, words = world.boundary, ""
    beyond = [boundary.resolve(near) for near in centre.neighbours() if near not in boundary]
    if missing := beyond.count(None):
        words += f" {missing} of its neighbours are off the grid, and count as dead."
    if across := len(beyond) - missing:
        title = title_of(type(boundary))
        words += f" {across} of its neighbours are seen across the edge of the {title}."
    return words
