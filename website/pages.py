"""Rewrite an executed chapter as the notebook that Quarto renders."""

import ast
import base64
import functools
import hashlib
import itertools
import json
import re
from pathlib import Path

import yaml
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output, new_raw_cell

from website.notebooks import DIRECTIVE, chapters, code, directives, read, statements

TITLE = re.compile(r"# (.+)\s*((?:^>.*\n?)*)", re.MULTILINE)
FRAME = re.compile(r"data:image/webp;base64,([\w+/=]+)")
# "Eq. 3" or "Eqs. 5 to 9". The first group passes over headings, links, code and mathematics.
EQUATION_MENTION = re.compile(
    r"(^#.*|\[[^\[\]]*\]\([^)]*\)|`[^`]*`|\$\$[^$]*\$\$|\$[^$]*\$)"
    r"|\bEq\. \d+|\bEqs\. \d+(?:(?:[-–]|, | and | to )\d+)*",
    re.MULTILINE,
)
NBDEV_DIRECTIVES = {"default_exp", "export", "exporti", "exports", "hide"}
WIDGET_NOTE = (
    "::: {.callout-tip}\n## This part needs a running notebook\n"
    "Download the notebook at the top of this page and open it in JupyterLab.\n:::"
)


def page(notebook: NotebookNode, chapter: Path, project: Path) -> NotebookNode:
    """The page for `chapter`. Its sliders' frames are saved under `project`."""
    first, *cells = notebook.cells
    heading = TITLE.match(first.source)
    if heading is None:
        raise ValueError(f"{chapter} must begin with a '# Title' cell")
    title, quotation = heading.groups()
    subtitle = " ".join(line.lstrip("> ") for line in quotation.splitlines())
    front = {"title": title, "subtitle": subtitle, "description-meta": subtitle}
    to_root = "../" * (len(chapter.parts) - 1)
    for cell in cells:
        if cell.cell_type == "code":
            cell.outputs = [_static(output, project, to_root) for output in cell.outputs]
        elif chapter.parts[0] == "rulex":
            cell.source = EQUATION_MENTION.sub(_link_equations, cell.source)
    notebook.cells = [
        new_raw_cell(f"---\n{yaml.safe_dump(front)}---"),
        new_markdown_cell(_raw(_byline(cells, chapter, to_root))),
        new_markdown_cell(first.source[heading.end() :]),
        *_folded([cell for cell in cells if _is_shown(cell)]),
    ]
    return notebook


def _byline(cells: list[NotebookNode], chapter: Path, to_root: str) -> str:
    """The link to the notebook, and a key to the code that the page shows."""
    exported = "\n".join(cell.source for cell in cells if "exports" in directives(cell))
    key = "Code with a blue edge is the package’s own." if exported else ""
    if decorator := re.search(
        r"^@(kernel|inlined|in_place|lean_kernel)", exported, re.MULTILINE
    ):
        key += f' <a href="{to_root}support/compiled.html">{decorator[0]}</a> compiles it.'
    return (
        f'<p class="download"><a href="{to_root}notebooks/{chapter.as_posix()}" download>'
        '<i class="bi bi-download" aria-hidden="true"></i> Download this notebook</a>'
        f"<span>{key}</span></p>"
    )


@functools.cache
def _equation_links() -> dict[str, str]:
    """The RULEX chapters share Navarro's numbering, so a number names one equation."""
    return {
        number: f"[{number}]({chapter.name}#equation-{number})"
        for chapter in chapters()
        if chapter.parts[0] == "rulex"
        for cell in read(chapter).cells
        for number in re.findall(r"\\tag\{(\d+)\}", cell.source)
    }


def _link_equations(mention: re.Match[str]) -> str:
    links = _equation_links()
    return mention[1] or re.sub(r"\d+", lambda n: links.get(n[0], n[0]), mention[0])


def _raw(html: str) -> str:
    return f"```{{=html}}\n{html}\n```"


def _static(output: NotebookNode, project: Path, to_root: str) -> NotebookNode:
    """Quarto loads scripts from other hosts for HTML and widgets, but not for Markdown."""

    def save(frame: re.Match[str]) -> str:
        picture = base64.b64decode(frame[1])
        name = f"frames/{hashlib.sha256(picture).hexdigest()[:12]}.webp"
        (project / name).write_bytes(picture)
        return to_root + name

    data = output.get("data", {})
    if "application/vnd.jupyter.widget-view+json" in data:
        markdown = WIDGET_NOTE
    elif "text/markdown" in data:
        markdown = FRAME.sub(save, data["text/markdown"])
    elif "text/html" in data:
        markdown = _raw(f'<div class="scrolls" tabindex="0">{data["text/html"]}</div>')
    else:
        return output
    return new_output("display_data", {"text/markdown": markdown})


def _is_shown(cell: NotebookNode) -> bool:
    return cell.cell_type != "code" or (bool(code(cell)) and "hide" not in directives(cell))


def _is_import(node: ast.stmt) -> bool:
    if isinstance(node, ast.If):
        return all(map(_is_import, node.body))
    return isinstance(node, ast.Import | ast.ImportFrom)


def _only_imports(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and all(map(_is_import, statements(cell)))


def _is_support(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and bool({"export", "exporti"} & directives(cell).keys())


def _folded(cells: list[NotebookNode]) -> list[NotebookNode]:
    """Fold the opening imports, and each run of exported cells that the prose passes over."""
    imports = list(itertools.takewhile(_only_imports, cells))
    result = [_fold(imports, "Imports")] if imports else []
    for is_support, group in itertools.groupby(cells[len(imports) :], _is_support):
        run = list(group)
        result += [_fold(run, _summary(run))] if is_support else map(_for_quarto, run)
    return result


def _fold(cells: list[NotebookNode], summary: str) -> NotebookNode:
    source = "\n\n".join(map(code, cells))
    return new_code_cell(
        f"#| code-fold: true\n#| code-summary: {json.dumps(summary)}\n{source}"
    )


def _summary(cells: list[NotebookNode]) -> str:
    nodes = [node for cell in cells for node in statements(cell)]
    names = [n.name for n in nodes if isinstance(n, ast.FunctionDef | ast.ClassDef)]
    names = [name for name in names if not name.startswith("_")] or names
    listed = ", ".join(f"`{name}`" for name in names[:4]) + (", …" if len(names) > 4 else "")
    return f"Source of {listed}" if names else "Supporting code"


def _for_quarto(cell: NotebookNode) -> NotebookNode:
    if cell.cell_type == "code":
        if "exports" in directives(cell):
            cell.source = f"#| classes: exported\n{cell.source}"
        elif "Solution" in directives(cell).get("code-summary", ""):
            cell.source = f"#| classes: answer\n{cell.source}"
        cell.source = DIRECTIVE.sub(
            lambda line: "" if line[1] in NBDEV_DIRECTIVES else line[0], cell.source
        )
    return cell
