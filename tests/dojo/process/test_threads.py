import _thread
import socket
from concurrent.futures import ThreadPoolExecutor

import pytest

from support.solutions import write_files

# Unless they are stopped, both parts say "late" just before their time is up.
TWO_SLOW_PARTS = """
import socket, time

def next_generation(grid):
    line = socket.create_connection({})
    time.sleep(4)
    line.send(b"late")
    time.sleep(9)

next_on_torus = next_generation
"""


@pytest.mark.slow
def test_ctrl_c_stops_all_the_parts_that_are_running(cli):
    def press_ctrl_c_when_both_run(server):
        lines = [server.accept()[0], server.accept()[0]]
        _thread.interrupt_main()
        return [last_words(line) for line in lines]

    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor() as user:
        server.settimeout(60)
        write_files({"life.py": TWO_SLOW_PARTS.format(server.getsockname())})
        heard = user.submit(press_ctrl_c_when_both_run, server)

        assert cli("next").status == 130
        assert heard.result() == [b"", b""]


def last_words(line):
    """Nothing, if the process at its other end dies."""
    with line:
        line.settimeout(60)
        try:
            return line.recv(4)
        except ConnectionResetError:
            return b""
