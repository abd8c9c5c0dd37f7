"""Rewrite a chapter's cells as the Markdown that Quarto renders."""

import ast
import itertools
import re
from html import escape
from pathlib import Path

import yaml
from nbformat import NotebookNode

from website import api
from website.figures import displayed, is_figure, marks
from website.notebooks import (
    CAPTION,
    REPOSITORY,
    TITLE,
    caption,
    code,
    directives,
    is_caption,
    is_heading,
    is_solution,
    syntax,
    title,
)
from website.prose import dressed, python_block, raw, to_root

ARCHIVE = "rulex_nb.zip"


def page(cells: list[NotebookNode], chapter: Path) -> str:
    name, subtitle = title(chapter)
    cells[0].source = TITLE.sub("", cells[0].source, count=1)
    blocks = [raw(_byline(cells, chapter))]
    for section in _sections([cell for cell in cells if _is_shown(cell)]):
        if is_solution(section[0]):
            blocks += _fold("solution", "Solution", _blocks(section[1:], chapter))
        else:
            blocks += _blocks(section, chapter)
    if chapter == api.CHAPTER:
        blocks.append(dressed(api.reference(), chapter))
    blocks.append(
        raw(f'<script type="module" src="{to_root(chapter)}assets/book.js"></script>')
    )
    body = "\n\n".join(blocks)
    front = {"title": name, "subtitle": subtitle, "description-meta": subtitle}
    if cited := sorted(set(re.findall(r"\]\(#ref-([\w-]+)\)", body))):
        front["nocite"] = ", ".join(f"@{key}" for key in cited)
    return f"---\n{yaml.safe_dump(front)}---\n\n{body}\n"


def _byline(cells: list[NotebookNode], chapter: Path) -> str:
    """How to run the notebook, and a key to the code that the page shows."""
    root, file = to_root(chapter), f"nbs/{chapter.as_posix()}"
    get = (
        f'Download <a href="{root}{ARCHIVE}" download>the book and its library</a> and unzip it'
    )
    if REPOSITORY:
        get += f', or clone <a href="{escape(REPOSITORY)}">the repository</a>'
    exported = "\n".join(cell.source for cell in cells if "exports" in directives(cell))
    key = "Code with a blue edge is the library’s own." if exported else ""
    if decorator := re.search(r"^@(\w*kernel|\w*inlined|template)", exported, re.MULTILINE):
        key += f" <code>{decorator[0]}</code> compiles it."
    return (
        f'<div class="byline"><span>{key}</span><details><summary>Run this notebook</summary>'
        f"<p>{get}. In that folder, with Python 3.11 or later on any system:</p>"
        f'<pre>python -m pip install ".[lab]"\npython -m jupyterlab {file}</pre>'
        f'<p>Once the library is installed, <a class="notebook" href="{root}source/{file}" '
        "download>this notebook alone</a> runs in any folder.</p></details></div>"
    )


def _is_shown(cell: NotebookNode) -> bool:
    return bool(code(cell)) and "hide" not in directives(cell)


def _sections(cells: list[NotebookNode]) -> list[list[NotebookNode]]:
    starts = sorted({0, *(index for index, cell in enumerate(cells) if is_heading(cell))})
    pieces = [cells[start:stop] for start, stop in itertools.pairwise([*starts, len(cells)])]
    return list(filter(None, pieces))


def _fold(kind: str, summary: str, blocks: list[str]) -> list[str]:
    return [
        raw(f'<details class="{kind}"><summary>{summary}</summary>'),
        *blocks,
        raw("</details>"),
    ]


def _is_import(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return all(map(_is_import, node.body))
    return isinstance(node, ast.Import | ast.ImportFrom)


def _is_support(cell: NotebookNode) -> bool:
    """Whether the prose passes over a cell: it only imports, or is exported without being shown."""
    if cell.cell_type != "code" or cell.outputs:
        return False
    is_exported = bool({"export", "exporti"} & directives(cell).keys())
    return is_exported or all(map(_is_import, syntax(cell).body))


def _summary(cells: list[NotebookNode]) -> str:
    nodes = [node for cell in cells for node in syntax(cell).body]
    names = [n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    names = [name for name in names if not name.startswith("_")] or names
    listed = ", ".join(f"<code>{name}</code>" for name in names[:4]) + ", …" * (len(names) > 4)
    if all(map(_is_import, nodes)):
        return "Imports"
    return f"Source of {listed}" if names else "Supporting code"


def _source(cell: NotebookNode) -> list[str]:
    options = directives(cell)
    block = python_block(code(cell), ".exported" * ("exports" in options))
    if options.get("code-fold") == "true":
        return _fold("code", escape(options.get("code-summary", "Code").strip('"')), [block])
    return [] if options.get("echo") == "false" else [block]


def _blocks(cells: list[NotebookNode], chapter: Path) -> list[str]:
    blocks, is_captioned = [], False
    for is_support, run in itertools.groupby(
        enumerate(cells), lambda pair: _is_support(pair[1])
    ):
        if is_support:
            support = [cell for _, cell in run]
            blocks += _fold("code", _summary(support), [python_block(code(c)) for c in support])
            continue
        for index, cell in run:
            words, text = caption(cells, index), cell.source
            has_figure = any(map(is_figure, cell.get("outputs", [])))
            mark = "" if has_figure else marks(words)
            if cell.cell_type == "code":
                blocks += [*_source(cell), mark, *displayed(cell.outputs, words, chapter)]
            else:
                if is_caption(cell):
                    first, _, text = CAPTION.sub("", text, count=1).partition("\n\n")
                    if not is_captioned:
                        blocks.append(f"::: caption\n{dressed(first, chapter)}\n:::")
                before, table, rest = dressed(text, chapter).partition("\n\n|")
                blocks.append(
                    f"{before}\n\n{mark}{table}{rest}" if table else f"{mark}\n\n{before}"
                )
            is_captioned = has_figure
    return blocks
