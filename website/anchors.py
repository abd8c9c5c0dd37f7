"""The places that links and search can reach: the sources' equations, figures and tables."""

import functools
import re
from pathlib import Path
from typing import NamedTuple

from nbformat import NotebookNode

from website.notebooks import CONTENTS, caption, chapters, plain, read

MAIN_SOURCE = "Navarro"  # whose numbers need no name before them
_DISPLAY = re.compile(r"\$\$[^$]*\$\$")
_TAG = re.compile(r"\\tag\{(\d+)\}")
_REPRODUCED = re.compile(
    r"\b(Fig|Table)(?:ures?|s?\.|s)?\s+(\d+(?:(?:,\s+|\s+and\s+)\d+)*)\s+of\s+([A-Z]\w+)"
)


class Anchor(NamedTuple):
    id: str
    names: tuple[str, str]  # what a reader would search for
    text: str


def in_caption(text: str) -> list[Anchor]:
    """Figure 12 of Navarro is `figure-12`, and Fig. 7 of Sanborn is `sanborn-figure-7`."""
    found = []
    for short, numbers, author in _REPRODUCED.findall(text := plain(text)):
        kind, short = ("Figure", "Fig.") if short == "Fig" else ("Table", "Table")
        prefix, suffix = ("", "") if author == MAIN_SOURCE else (f"{author}-", f" of {author}")
        for number in re.findall(r"\d+", numbers):
            names = f"{kind} {number}{suffix}", f"{short} {number}{suffix}"
            found.append(Anchor(f"{prefix}{kind}-{number}".lower(), names, text))
    return found


def _equations(cell: NotebookNode) -> list[Anchor]:
    found = []
    for display in _DISPLAY.finditer(cell.source if cell.cell_type == "markdown" else ""):
        lead_in = plain(cell.source[: display.start()].strip().split("\n\n")[-1])
        for n in _TAG.findall(display[0]):
            found.append(Anchor(f"equation-{n}", (f"Equation {n}", f"Eq. {n}"), lead_in))
    return found


def in_cell(cells: list[NotebookNode], index: int) -> list[Anchor]:
    return _equations(cells[index]) + in_caption(caption(cells, index))


@functools.cache
def anchors(chapter: Path) -> list[Anchor]:
    cells = [] if chapter == CONTENTS else read(chapter).cells
    return [anchor for index in range(len(cells)) for anchor in in_cell(cells, index)]


@functools.cache
def homes() -> dict[str, Path]:
    """The first chapter that has each anchor."""
    return {a.id: chapter for chapter in reversed(chapters()) for a in anchors(chapter)}


def heading_id(heading: str) -> str:
    """The anchor that Pandoc gives a heading."""
    words = re.sub(r"[^\w\s.-]", "", plain(heading).lower()).split()
    return re.sub(r"^[^a-z]+", "", "-".join(words))
