"""Runs beside the learner's code, from a copy of this file. It imports nothing of ours.

The first line that it reads names a test runner, or none, and says whether it will be reused.
Each further line is a job: to run the tests or, with no runner, to ask the solution for answers.
If a job says `counts_calls`, the reply says how often each function was called.
"""

import gc
import importlib.util
import json
import os
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from types import FrameType
from typing import Any

Job = dict[str, Any]

_NOT_THEIRS = (str(Path(__file__).parent), str(Path(os.__file__).parent) + os.sep, "<")

_calls = Counter[tuple[str, str]]()  # in this job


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
    """The worker's reply to each request of each game."""
    worker.throw_away_output()
    began, replies = time.process_time(), []
    with _ended_after(job["seconds"]):
        mine = worker.Worker(*job["solution"])
        is_loaded = "error" not in mine.answer("load", False)
        at_import = _counts()
        for game in job["games"] if is_loaded else []:
            replies.append([mine.answer(*request) for request in game])
            if any(reply.get("error") == "MemoryError" for reply in replies[-1]):
                os._exit(1)  # Like a hang, it would cost as much in each further game.
    return {
        "replies": replies,
        "counts_at_import": at_import,
        "seconds": time.process_time() - began,
    }


@contextmanager
def _ended_after(seconds: float) -> Iterator[None]:
    """We count the time that this Python computes, which is the same on a busy machine."""
    limit, is_done = time.process_time() + seconds, threading.Event()

    def watch() -> None:
        while not is_done.wait(0.05):
            if time.process_time() > limit:
                os._exit(1)

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    yield
    is_done.set()
    watcher.join()


@contextmanager
def _counting() -> Iterator[None]:
    """By file and function, outside Python's own files and installed libraries."""

    def count(frame: FrameType, event: str, value: object) -> None:
        if event == "call":
            file = frame.f_code.co_filename
            if not (file.startswith(_NOT_THEIRS) or "site-packages" in file):
                _calls[file, frame.f_code.co_name] += 1

    sys.setprofile(count)
    threading.setprofile(count)
    yield
    sys.setprofile(None)
    threading.setprofile(None)


def _counts() -> list[tuple[str, str, int]]:
    return [(*function, count) for function, count in _calls.copy().items()]


def _get_ready(plan: Job, worker: Any) -> Callable[[Job], Job]:
    """All the jobs of one Python are of one kind, so it loads only what that kind needs."""
    if not plan["runner"]:
        return lambda job: answers(job, worker)
    runner, chance, spy = map(_beside, ["runner", "chance", "spy"])
    if plan["runner"] == "pytest":
        importlib.import_module("pytest")
        if plan["is_reused"] or plan["warms_up"]:
            runner.warm_up()

    def tests(job: Job) -> Job:
        luck = chance.Chance(job.get("seed", 0), job["uses_numpy"])
        reply: Job = runner.run(job, worker, spy.Spy(job.get("watched")), luck)
        sys.stdout.flush()
        return reply

    return tests


def main() -> None:
    gc.disable()  # All that we import will stay, so nobody need search it for garbage.
    worker, tidy = map(_beside, ["worker", "tidy"])
    requests, replies = worker.take_the_streams()

    def send(reply: Job) -> None:
        replies.write(json.dumps(reply).encode() + b"\n")

    plan = json.loads(requests.readline())
    do = _get_ready(plan, worker)
    gc.freeze()
    gc.enable()
    send({})
    for job in map(json.loads, requests):
        with tidy.started_in(job["folder"], job["path"]):
            _calls.clear()
            with _counting() if job.get("counts_calls") else nullcontext():
                reply = do(job)
            reply["counts"] = _counts()
            if not plan["is_reused"]:
                send(reply)
                os._exit(0)
        send(reply | {"is_tidy": tidy.is_tidy(job["folder"])})


if __name__ == "__main__":
    try:
        main()
    except BaseException:
        sys.excepthook(*sys.exc_info())
    finally:
        os._exit(1)  # It does not wait for a thread of the learner's.
