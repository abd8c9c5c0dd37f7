"""Make the notebooks read well in JupyterLab: `python -m website.tidy [--check]`.

It clears every notebook's outputs, and writes the contents page from the sidebar. In chapters
it folds what the website folds, points links at cells, links the next chapter, and lets Run
All continue past a check that fails. Running it again changes nothing.
"""

import ast
import functools
import hashlib
import re
import sys
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from website.anchors import anchors, heading_id, homes, in_cell
from website.notebooks import (
    CONTENTS,
    LINK,
    NBS,
    chapters,
    directives,
    is_heading,
    is_solution,
    notebooks,
    parts,
    read,
    relative,
    resolved,
    syntax,
    title,
)

NEXT = "next-chapter"  # the id of a chapter's last cell
KERNEL = {"display_name": "python3", "language": "python", "name": "python3"}
FOLDED = {"hide", "export", "exporti", "default_exp", "code-fold", "echo"}
_LINK_TO_CELL = re.compile(r'#cell-id=[\w-]+ "([\w.-]+)"\)')
_CUT = re.compile(
    r"(?s:(```.*?```))"  # never inside a fenced block
    r"|(?<=^#### Solution)\n"
    r"|\n(?=#{2,4} |\*(?:Figure|Table)\.\*)"
    r"|\n\n(?=[^\s$>].*\n\n?\$\$[^$]*\\tag\{\d)",  # the paragraph before a numbered equation
    re.MULTILINE,
)


def _markdown(source: str, cell_id: str) -> NotebookNode:
    cell = {"cell_type": "markdown", "id": cell_id, "metadata": {}, "source": source}
    return nbformat.from_dict(cell)


def _link(target: Path, chapter: Path) -> str:
    return f"[{title(target)[0]}]({relative(target, chapter)})"


def _contents() -> NotebookNode:
    blocks = []
    for name, listed in parts():
        entries = [f"- {_link(c, CONTENTS)}. {title(c)[1]}" for c in listed if c != CONTENTS]
        lines = [re.sub(r"([?!]\]\(.*?\))\.", r"\1", entry) for entry in entries]
        blocks.append(f"\n## {name}\n\n" * bool(name) + "\n".join(lines))
    heading = _markdown("# {}\n\n> {}".format(*title(CONTENTS)), "title")
    cells = [heading, _markdown("\n".join(blocks), "chapters")]
    return nbformat.from_dict({"cells": cells, "nbformat": 4, "nbformat_minor": 5})


def _cut(cell: NotebookNode) -> list[NotebookNode]:
    """JupyterLab folds, and links to, whole cells. A solution's heading must stand alone."""
    if cell.cell_type != "markdown":
        return [cell]
    marked = _CUT.sub(lambda match: match[1] or "\0", _LINK_TO_CELL.sub(r"#\1)", cell.source))
    pieces = [piece.strip("\n") for piece in marked.split("\0") if piece.strip()]
    ids = [hashlib.sha256(f"{cell.id}{piece}".encode()).hexdigest()[:8] for piece in pieces]
    return [_markdown(*pair) for pair in zip(pieces, [cell.id, *ids[1:]])]


def as_written(chapter: Path) -> list[NotebookNode]:
    """A chapter's cells, cut at headings, with links to anchors and without the next link."""

    def follow_anchor(link: re.Match[str]) -> str:
        target = resolved(link[1], chapter)
        is_there = target in chapters() and any(a.id == link[2] for a in anchors(target))
        if is_there or link[2] not in homes():
            return link[0]
        return f"]({relative(homes()[link[2]], chapter)}#{link[2]})"

    notebook = _contents() if chapter == CONTENTS else read(chapter)
    cells = [piece for cell in notebook.cells if cell.id != NEXT for piece in _cut(cell)]
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = LINK.sub(follow_anchor, cell.source)
    return cells


@functools.cache
def cell_ids(chapter: Path) -> dict[str, str]:
    """The cell that holds each of a chapter's headings and anchors."""
    cells, found = as_written(chapter), {}
    for index, cell in enumerate(cells):
        names = [anchor.id for anchor in in_cell(cells, index)]
        names += [heading_id(cell.source.split("\n")[0])] * is_heading(cell)
        found = dict.fromkeys(names, cell.id) | found
    return found


def _link_to_cell(link: re.Match[str], chapter: Path) -> str:
    """JupyterLab finds only a cell's id in a notebook that is not open. The anchor is the title."""
    target = resolved(link[1], chapter)
    if target not in chapters() or link[2] not in cell_ids(target):
        return link[0]
    return f']({relative(target, chapter)}#cell-id={cell_ids(target)[link[2]]} "{link[2]}")'


def _is_check(node: ast.AST) -> bool:
    called = ast.unparse(node.func).split(".")[-1] if isinstance(node, ast.Call) else ""
    return isinstance(node, ast.Assert) or called.startswith("assert_")


def cell_metadata(cell: NotebookNode) -> dict:
    settings = {
        "jp-MarkdownHeadingCollapsed": is_solution(cell),
        "jupyter": bool(FOLDED & directives(cell).keys()) and {"source_hidden": True},
        "tags": any(map(_is_check, ast.walk(syntax(cell)))) and ["raises-exception"],
    }
    return {name: value for name, value in settings.items() if value}


def _next_link(chapter: Path) -> NotebookNode:
    """A heading, so that the last solution's fold ends before it."""
    following = chapters()[chapters().index(chapter) + 1 :][:1]
    links = [f"Next: {_link(c, chapter)}" for c in following if c != CONTENTS]
    return _markdown("#### " + " · ".join([*links, _link(CONTENTS, chapter)]), NEXT)


def tidied(path: Path) -> NotebookNode:
    notebook, is_chapter = _contents() if path == CONTENTS else read(path), path in chapters()
    cells = as_written(path) if is_chapter else [c for c in notebook.cells if c.id != NEXT]
    for cell in cells:
        cell.metadata = nbformat.from_dict(cell_metadata(cell) if is_chapter else {})
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
        elif is_chapter:
            cell.source = LINK.sub(lambda link: _link_to_cell(link, path), cell.source)
    if is_chapter and path != CONTENTS:
        cells.append(_next_link(path))
    notebook.update(cells=cells, metadata={"kernelspec": KERNEL})
    return notebook


def untidy() -> dict[Path, NotebookNode]:
    """The notebooks that tidying would change, as they should be."""
    wanted = {path: tidied(path) for path in {*notebooks(), CONTENTS}}
    return {p: n for p, n in sorted(wanted.items()) if not (NBS / p).exists() or n != read(p)}


if __name__ == "__main__":
    changes = untidy()
    if changes and "--check" in sys.argv:
        sys.exit(f"Run `make export` to tidy {', '.join(map(str, changes))}")
    for path, notebook in changes.items():
        nbformat.write(notebook, NBS / path)
