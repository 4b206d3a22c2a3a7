from life_game import BasicUnit, LifeGame


def test_three_neighbours_give_birth():
    assert BasicUnit([[1, 1, 1], [0, 0, 0], [0, 0, 0]]).next_status() == 1


def test_a_blinker_turns():
    game = LifeGame(
        [
            [0, 0, 0, 0, 0],
            [0, 0, 0, 0, 0],
            [0, 1, 1, 1, 0],
            [0, 0, 0, 0, 0],
            [0, 0, 0, 0, 0],
        ]
    )

    game.turn()

    assert game.rows() == [
        [0, 0, 0, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 1, 0, 0],
        [0, 0, 0, 0, 0],
    ]


def test_the_corners_work():
    game = LifeGame([[0, 1], [1, 1]])

    game.turn()

    assert game.rows() == [[1, 1], [1, 1]]


def test_the_game_runs_to_its_end():
    game = LifeGame([[0, 0, 0], [0, 1, 0], [0, 0, 0]])

    game.run()

    assert not game.anything_alive()
