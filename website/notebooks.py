"""The notebooks, those of them that are chapters, and the conventions in their cells."""

import ast
import functools
import os
import re
from pathlib import Path

import nbformat
import yaml
from nbformat import NotebookNode

ROOT = Path(__file__).resolve().parents[1]
NBS = ROOT / "nbs"
SETTINGS = yaml.safe_load((ROOT / "_quarto.yml").read_text("utf-8"))
REPOSITORY = (SETTINGS["website"].get("repo-url") or "").rstrip("/")
CONTENTS = Path("contents.ipynb")

DIRECTIVE = re.compile(r"^#\| *([\w-]+):? *(.*)\n?", re.MULTILINE)
TITLE = re.compile(r"# (.+)\s*((?:^>.*\n?)*)", re.MULTILINE)
CAPTION = re.compile(r"\*(Figure|Table)\.\*\s*")
# The file and the anchor of a link within the repository.
LINK = re.compile(r"\]\((?!\w+:)([\w./-]*)(?:#([\w.-]+))?\)")


def notebooks() -> list[Path]:
    """Every notebook, as a path relative to nbs/."""
    return sorted(p.relative_to(NBS) for p in NBS.rglob("*.ipynb") if p.parent.name[0] != ".")


def parts() -> list[tuple[str, list[Path]]]:
    """The sidebar: each part's name and chapters. A chapter that stands alone has no name."""
    return [
        (
            part.get("section", ""),
            [Path(name) for name in part.get("contents") or [part["href"]]],
        )
        for part in SETTINGS["website"]["sidebar"]["contents"]
    ]


@functools.cache
def chapters() -> list[Path]:
    """The notebooks that are pages of the website, in reading order."""
    return [chapter for _, listed in parts() for chapter in listed]


def read(notebook: Path) -> NotebookNode:
    return nbformat.reader.reads((NBS / notebook).read_text("utf-8"))


@functools.cache
def title(chapter: Path) -> tuple[str, str]:
    """A chapter's title, and the sentence under it."""
    if chapter == CONTENTS:
        return "Contents", "Every chapter, in reading order."
    if not (heading := TITLE.match(read(chapter).cells[0].source)):
        raise ValueError(f"{chapter} must begin with a '# Title' cell")
    return heading[1], " ".join(line.lstrip("> ") for line in heading[2].splitlines())


def resolved(file: str, chapter: Path) -> Path:
    """The file that a link in `chapter` names, relative to nbs/."""
    return Path(os.path.normpath(chapter.parent / file)) if file else chapter


def relative(target: Path, chapter: Path) -> str:
    """How `chapter` links to `target`."""
    return Path(os.path.relpath(NBS / target, NBS / chapter.parent)).as_posix()


def directives(cell: NotebookNode) -> dict[str, str]:
    return dict(DIRECTIVE.findall(cell.source)) if cell.cell_type == "code" else {}


def code(cell: NotebookNode) -> str:
    return DIRECTIVE.sub("", cell.source).strip()


def syntax(cell: NotebookNode) -> ast.Module:
    source = cell.source if cell.cell_type == "code" else ""
    return ast.parse(re.sub(r"^[%!]", "#", source, flags=re.MULTILINE))


def is_caption(cell: NotebookNode, kind: str = "") -> bool:
    start = cell.cell_type == "markdown" and CAPTION.match(cell.source)
    return bool(start) and kind in ("", start[1])


def is_solution(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and cell.source.startswith("#### Solution")


def is_heading(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and bool(re.match(r"#{1,4} ", cell.source))


def caption(cells: list[NotebookNode], index: int) -> str:
    """The words under what a cell shows: the next cell's, or those that it gives `explore`."""
    if index + 1 < len(cells) and is_caption(cells[index + 1]):
        return CAPTION.sub("", cells[index + 1].source).split("\n\n")[0]
    for node in ast.walk(syntax(cells[index])):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "explore":
            named = [word.value for word in node.keywords if word.arg == "caption"]
            pieces = ast.walk([*node.args[1:], *named][0])
            return "".join(str(p.value) for p in pieces if isinstance(p, ast.Constant))
    return ""


def plain(markdown: str) -> str:
    """Markdown without its marks, for alternative text and search results."""
    text = re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", markdown)
    return " ".join(re.sub(r"\$\$[^$]*\$\$|[*`$\\{}]", "", text).split())
