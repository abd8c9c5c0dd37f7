"""Find the chapters, and run them without touching their files."""

import ast
import hashlib
import re
import subprocess
import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parents[1]
NBS = ROOT / "nbs"
DIRECTIVE = re.compile(r"^#\| *([\w-]+):? *(.*)\n?", re.MULTILINE)
# What a cell that ends by drawing leaves beside its picture.
ARTIST = re.compile(r"(array\(|[\[(])*<(Axes|Figure|matplotlib)|Text\(")


def notebooks() -> list[Path]:
    """Every notebook, as a path relative to nbs/."""
    return sorted(p.relative_to(NBS) for p in NBS.rglob("*.ipynb") if p.parent.name[0] != ".")


def chapters() -> list[Path]:
    """The notebooks that are pages of the website."""
    return [path for path in notebooks() if not path.parts[0].startswith("_")]


def read(chapter: Path) -> NotebookNode:
    return nbformat.read(NBS / chapter, as_version=4)


def directives(cell: NotebookNode) -> dict[str, str]:
    return dict(DIRECTIVE.findall(cell.source))


def code(cell: NotebookNode) -> str:
    return DIRECTIVE.sub("", cell.source).strip()


def statements(cell: NotebookNode) -> list[ast.stmt]:
    return ast.parse(re.sub(r"^[%!]", "#", cell.source, flags=re.MULTILINE)).body


def executed(chapter: Path) -> NotebookNode:
    """The chapter with its outputs. It runs again only when its code or the package changes."""
    notebook = read(chapter)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    digest = hashlib.sha256(repr([cell.source for cell in cells]).encode())
    for path in sorted((ROOT / "rulex_nb").rglob("*")):
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(path.read_bytes())
    saved = ROOT / "build/executed" / chapter.with_suffix("") / f"{digest.hexdigest()}.ipynb"
    if not saved.exists():
        print(f"Running {chapter}", flush=True)
        saved.parent.mkdir(parents=True, exist_ok=True)
        for stale in saved.parent.glob("*.ipynb"):
            stale.unlink()
        # execnb has no kernel, so sliders draw all their frames.
        runner = Path(sys.executable).with_name("exec_nb")
        command = [runner, NBS / chapter, "--dest", saved, "--exc-stop"]
        run = subprocess.run(command, cwd=saved.parent, capture_output=True, text=True)
        if run.returncode:
            raise RuntimeError(f"{chapter} failed:\n{run.stderr[-3000:]}")
    ran = [cell for cell in read(saved).cells if cell.cell_type == "code"]
    for cell, result in zip(cells, ran, strict=True):
        cell.outputs = _worth_showing(result.outputs)
    return notebook


def _worth_showing(outputs: list[NotebookNode]) -> list[NotebookNode]:
    """Without progress bars, the names of matplotlib objects, and a picture shown twice."""
    kept: list[NotebookNode] = []
    for output in outputs:
        data = output.get("data", {})
        if output.get("name") == "stderr" and output.text.startswith("\r"):
            continue
        if list(data) == ["text/plain"] and ARTIST.match(data["text/plain"]):
            continue
        returned_figure = output.output_type == "execute_result" and "image/png" in data
        if returned_figure and any("image/png" in other.get("data", {}) for other in kept):
            continue
        kept.append(output)
    return kept


def is_caption(cell: NotebookNode, kind: str) -> bool:
    return cell.cell_type == "markdown" and f"*{kind}.*" in cell.source[:200]
