import gc
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from gameoflife.dojo.submission.python_file import syntax_tree


@pytest.fixture
def threads_take_turns():
    """Whenever garbage is collected, which also happens in the middle of a parse."""

    def let_another_run(phase, about):
        time.sleep(0.0001)

    gc.callbacks.append(let_another_run)
    yield
    gc.callbacks.remove(let_another_run)


@pytest.mark.usefixtures("threads_take_turns")
def test_two_threads_can_parse_at_the_same_time():
    with ThreadPoolExecutor(2) as threads:
        trees = list(threads.map(syntax_tree, [b"cells = [[0, 1], [1, 0]]\n" * 200] * 10))

    assert [len(tree.body) for tree in trees] == [200] * 10
