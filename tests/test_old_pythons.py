"""An old Python says which one is needed, and a stale .venv mends itself."""

import ast
import runpy
import sys

import pytest

from support.documents import ROOT


@pytest.mark.parametrize("file", ["gameoflife/__init__.py", "tests/run.py"])
def test_an_old_python_can_read_the_file_and_is_told_which_is_needed(file, monkeypatch, capsys):
    code = compile(ast.parse((ROOT / file).read_bytes(), feature_version=(3, 5)), file, "exec")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "version_info", (3, 9, 0))
        with pytest.raises(SystemExit) as ending:
            exec(code, {})

    assert "Python 3.10 or newer" in f"{ending.value} {capsys.readouterr().err}"


@pytest.mark.parametrize(("works", "is_cleared"), [(False, True), (True, False)])
def test_a_venv_is_made_again_only_if_its_python_does_not_work(tmp_path, works, is_cleared):
    make_environment = runpy.run_path(str(ROOT / "tests/run.py"))["make_environment"]
    commands = []
    (tmp_path / "pyvenv.cfg").touch()
    make_environment.__globals__.update(
        VENV=tmp_path,
        PYTHON=sys.executable if works else tmp_path / "gone",
        run=lambda *command: commands.append(command) or 0,
    )

    assert make_environment()
    assert any("--clear" in command for command in commands) == is_cleared
