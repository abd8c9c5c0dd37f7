"""The index for Quarto's search box: prose without code, and an entry for each named thing.

The box puts first an entry whose title or section is exactly what was typed. It lists a page's
own entry before the others of that page unless the entry has an anchor, so each has one.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from bs4 import BeautifulSoup, SoupStrainer, Tag

from website import api
from website.anchors import anchors, homes
from website.notebooks import CONTENTS, plain, title

_NOT_PROSE = "pre, details.code, .byline, .math.display, .sliders, #quarto-appendix, nav, style"


def _entry(chapter: Path, anchor: str, name: str, section: str, text: str) -> dict[str, str]:
    href = f"{chapter.with_suffix('.html').as_posix()}#{anchor}"
    return {"objectID": href, "href": href, "title": name, "section": section, "text": text}


def _words(node: Tag) -> str:
    for formula in node.select(".math"):
        formula.string = plain(formula.get_text().strip(r"\()"))
    return " ".join(node.get_text().split())


def _entries(chapter: Path, html: str) -> Iterator[dict[str, str]]:
    name = plain(title(chapter)[0])
    for anchor in anchors(chapter):
        if homes()[anchor.id] == chapter:
            yield _entry(chapter, anchor.id, *anchor.names, f"{name}: {anchor.text}")
    main = BeautifulSoup(html, "html.parser", parse_only=SoupStrainer("main"))
    for node in main.select(_NOT_PROSE):
        node.extract()
    if chapter == api.CHAPTER:
        for node in main.select(".member") + main.select("section.entry"):
            last_part = node["id"].rpartition(".")[2]
            yield _entry(chapter, node["id"], node["id"], last_part, _words(node.extract()))
    for section in main.select("section.level2"):
        heading = _words(section.extract().h2.extract())
        yield _entry(chapter, section["id"], name, heading, _words(section))
    yield _entry(chapter, "title-block-header", name, "", _words(main))


def write_index(built: list[Path], site: Path) -> None:
    entries = [
        entry
        for chapter in built
        if chapter != CONTENTS
        for entry in _entries(chapter, (site / chapter.with_suffix(".html")).read_text("utf-8"))
    ]
    entries.sort(key=lambda entry: entry["title"] != entry["section"])  # public names win ties
    (site / "search.json").write_text(json.dumps(entries), "utf-8")
