"""Runs beside the learner's code, from a copy of this file. It imports nothing of ours.

It reads a job on each line. If it may fork, it imports pytest once, and does each job in a child
that then ends. So no job pays for the start, and none sees what another has left behind.
Otherwise it does a single job itself.
"""

import gc
import importlib.util
import json
import os
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

Job = dict[str, Any]

_REPLIED = 77  # the exit status of a child that has sent its reply


def _beside(name: str) -> Any:
    """One of our other files, under a name that cannot hide a file of the learner's."""
    file = Path(__file__).with_name(f"{name}.py")
    spec = importlib.util.spec_from_file_location(f"gameoflife_{name}", file)
    assert spec
    assert spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def answers(job: Job, worker: Any) -> Job:
    """What the solution makes of each game, and which functions ran."""
    began, called, ours = time.process_time(), set(), str(Path(__file__).parent)

    def note(frame: FrameType, event: str, value: object) -> None:
        if not frame.f_code.co_filename.startswith(ours):
            called.add((frame.f_code.co_filename, frame.f_code.co_name))

    def stop_if_it_hangs() -> None:
        """We count the time that it computes, which is the same on a busy machine."""
        while time.process_time() - began < job["seconds"]:
            time.sleep(0.05)
        os._exit(1)

    threading.Thread(target=stop_if_it_hangs, daemon=True).start()
    for stream in 1, 2:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if job["watch"]:
        sys.setprofile(note)
        threading.setprofile(note)
    mine = worker.Worker(*job["solution"])
    mine.answer("load", False)
    replies = []
    for start, generation in job["games"]:
        reply = mine.answer("start", *start)
        for _ in range(generation - 1):
            reply = mine.answer("next") if "data" in reply else reply
        if reply.get("error") == "MemoryError":
            os._exit(1)  # Like a hang, it would cost as much in each further game.
        replies.append(reply)
    sys.setprofile(None)
    return {
        "replies": replies,
        "called": sorted(called.copy()),
        "seconds": time.process_time() - began,
    }


def _do(job: Job, work: Callable[[Job], Job], send: Callable[[Job], None]) -> NoReturn:
    """As if Python had been started in the job's folder."""
    try:
        os.chdir(job["folder"])
        sys.path[:0] = [job["folder"], *job["path"]]
        path = [*job["path"], *filter(None, [os.environ.get("PYTHONPATH")])]
        os.environ.update({"PYTHONPATH": os.pathsep.join(path)} if path else {})
        tempfile.tempdir = tempfile.mkdtemp()
        os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], tempfile.tempdir))
        send(work(job))
        os._exit(_REPLIED)
    except BaseException:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)


def main(forks: bool) -> None:
    worker, runner, spy = map(_beside, ["worker", "runner", "spy"])
    requests, replies = worker.take_the_streams()
    kinds = {
        "answers": lambda job: answers(job, worker),
        "tests": lambda job: runner.run(job, worker, spy.Spy(job.get("watched"), worker.signature)),
    }

    def send(reply: Job) -> None:
        sys.stdout.flush()
        replies.write(json.dumps(reply).encode() + b"\n")

    for request in requests:
        job = json.loads(request)
        if job["kind"] == "get ready":
            runner.warm_up(job["modules"])
            gc.freeze()  # So a child does not search all this for garbage.
            send({})
        elif not forks or sys.platform == "win32" or (child := os.fork()) == 0:
            _do(job, kinds[job["kind"]], send)
        elif (status := os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])) != _REPLIED:
            send({"died": status})


if __name__ == "__main__":
    main(forks="fork" in sys.argv)
