"""Copy the walkthrough's steps from their source, in the package, into docs/walkthrough.md."""

from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MARK = "<!-- steps -->\n"

if __name__ == "__main__":
    page = ROOT / "docs/walkthrough.md"
    steps = (ROOT / "gameoflife/dojo/exercises/steps.md").read_text("utf-8")
    top, _, bottom = page.read_text("utf-8").split(MARK)
    page.write_text(MARK.join([top, steps, bottom]), "utf-8", newline="\n")
