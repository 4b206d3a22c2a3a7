import os
import sys

import pytest

from gameoflife.dojo.process.pool import usable_cores


@pytest.mark.parametrize(
    ("quota", "cores"), [("max 100000", 4), ("100000 100000", 1), ("150000 100000", 2)]
)
def test_a_container_gets_no_more_hosts_than_it_may_use(tmp_path, monkeypatch, quota, cores):
    monkeypatch.setattr(os, "cpu_count", lambda: 64 if sys.platform == "linux" else 4)
    monkeypatch.setattr(os, "sched_getaffinity", lambda pid: {0, 1, 2, 3}, raising=False)
    (tmp_path / "cpu.max").write_text(quota, "ascii")

    assert usable_cores(tmp_path / "cpu.max") == cores
