"""Dress a chapter's Markdown for the website: citations, mentions of equations, and links."""

import re
from pathlib import Path

from website.anchors import homes
from website.citations import citation_pattern, linked_citation
from website.notebooks import LINK, REPOSITORY, chapters, relative, resolved

# Headings, links, code and mathematics are left as they are.
VERBATIM = r"(?s:```.*?```)|^#.*|\[[^\[\]]*\]\([^)]*\)|`[^`]*`|\$\$[^$]*\$\$|\$[^$]*\$"
_EQUATIONS = (
    r"\b(?:Eq\.|Equation)\s\d+|\b(?:Eqs\.|Equations)\s\d+(?:(?:[-–]|, | and | to )\d+)*"
)
_NUMBERED_LIKE_NAVARRO = ("rulex", "studies", "reference")


def to_root(chapter: Path) -> str:
    return "../" * (len(chapter.parts) - 1)


def _address(target: Path, anchor: str | None, chapter: Path) -> str:
    """A chapter's page. Any other file is in the repository, or else is a download."""
    if target in chapters():
        page = (
            ""
            if target == chapter and anchor
            else relative(target.with_suffix(".html"), chapter)
        )
        return f"]({page}{f'#{anchor}' if anchor else ''})"
    file = resolved(target.as_posix(), Path("nbs/index.ipynb")).as_posix()
    if REPOSITORY:
        return f"]({REPOSITORY}/blob/HEAD/{file})"
    return f']({to_root(chapter)}source/{file}){{download=""}}'


def _outside_verbatim(pattern: str, change, text: str) -> str:
    either = re.compile(f"(?P<verbatim>{VERBATIM})|{pattern}", re.MULTILINE)
    return either.sub(lambda match: match["verbatim"] or change(match), text)


def dressed(markdown: str, chapter: Path) -> str:
    def link_number(number: re.Match[str]) -> str:
        home = homes().get(anchor := f"equation-{number[0]}")
        return f"[{number[0]}]({relative(home, chapter)}#{anchor})" if home else number[0]

    if chapter.parts[0] in _NUMBERED_LIKE_NAVARRO:
        markdown = _outside_verbatim(
            _EQUATIONS, lambda mention: re.sub(r"\d+", link_number, mention[0]), markdown
        )
    markdown = LINK.sub(lambda m: _address(resolved(m[1], chapter), m[2], chapter), markdown)
    return _outside_verbatim(citation_pattern(), linked_citation, markdown)


def escaped(text: str) -> str:
    """Plain text as Markdown in which only `code` is special."""
    return re.sub(r"(`[^`]*`)|([\\$*_<>@\[\]~^|#])", lambda m: m[1] or "\\" + m[2], text)


def raw(html: str) -> str:
    return f"`````{{=html}}\n{html}\n`````"


def python_block(source: str, style: str = "") -> str:
    return f"`````{{.python {style}}}\n{source}\n`````"
