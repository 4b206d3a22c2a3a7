"""Makes a used Python much like a new one, between two jobs of host.py.

It cannot undo all that a job may do. mutation/reuse.py finds out whether that matters.
"""

import gc
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType


@contextmanager
def started_in(folder: str, path: list[str]) -> Iterator[None]:
    """As if Python had been started there, with these folders on its path."""
    home, environment, temporary = Path.cwd(), dict(os.environ), tempfile.mkdtemp()
    with _modules_put_back():
        os.chdir(folder)
        sys.path = [folder, *path, *sys.path]
        sys.meta_path, sys.path_importer_cache = [*sys.meta_path], {**sys.path_importer_cache}
        if path := [*path, *filter(None, [os.environ.get("PYTHONPATH")])]:
            os.environ["PYTHONPATH"] = os.pathsep.join(path)
        tempfile.tempdir = temporary
        os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], temporary))
        yield
    os.chdir(home)
    for name in os.environ.keys() - environment.keys():
        del os.environ[name]
    os.environ.update(environment)
    gc.collect()  # That closes the files which the job has left open.


def is_tidy(folder: str) -> bool:
    """No thread is left, and the folder is free. Windows cannot rename it if a file is open."""
    try:
        Path(folder).rename(folder + "-done")
    except OSError:
        return False
    for thread in threading.enumerate()[1:]:
        thread.join(0.05)  # It may be about to end.
    return threading.active_count() == 1


@contextmanager
def _modules_put_back() -> Iterator[None]:
    """The learner's modules are dropped. A library stays, since many cannot be loaded twice.

    One that this job has loaded stays as the job left it, since we never saw how it began.
    """
    modules = sys.modules.copy()
    spaces = [vars(module) for module in modules.values() if type(module) is ModuleType]
    saved = [space.copy() for space in spaces]
    yield
    for space, before in zip(spaces, saved, strict=True):
        for name in space.keys() - before.keys():
            if type(space[name]) is not ModuleType:  # A package keeps the parts that it has loaded.
                del space[name]
        space.update(before)
    for name in sys.modules.keys() - modules.keys():
        if not _is_a_library(name):
            del sys.modules[name]
    sys.modules.update(modules)


def _is_a_library(name: str) -> bool:
    """A part of a package goes with its package."""
    top = name.partition(".")[0]
    file = str(getattr(sys.modules.get(top), "__dict__", {}).get("__file__"))
    is_pythons = top in sys.builtin_module_names or file.startswith(sys.base_prefix + os.sep)
    return is_pythons or "site-packages" in file or "dist-packages" in file
