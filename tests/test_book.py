"""The chapters keep the book's conventions. Nothing here runs a chapter or builds the site."""

import re

import pytest

from website import api
from website.anchors import homes
from website.notebooks import (
    LINK,
    NBS,
    chapters,
    code,
    directives,
    is_caption,
    is_solution,
    resolved,
)
from website.prose import VERBATIM, dressed
from website.tidy import as_written, cell_ids

MAX_LINES = 54
UNLINKED_CITATION = re.compile(
    r"(?:\b(?!The\b)[A-Z][a-z]+(?:['’]s)?|al\.)(?: \(|, )(?:19|20)\d\d\b"
)
QUARTO_MARKUP = re.compile(r":::|(?<!\w)@[a-z]+[\d-]|\{[#.]\w|New figure\.")


def places(chapter):
    entries = api.reference() if chapter == api.CHAPTER else ""
    return {*cell_ids(chapter), *re.findall(r"\{(?:\.member )?#([\w.]+)", entries)}


def link_faults(text, chapter):
    for file, anchor in LINK.findall(text):
        target = resolved(file, chapter)
        if target in chapters():
            if anchor and anchor not in places(target):
                yield f"{target} has no #{anchor}"
        elif target.suffix == ".ipynb" and not target.parts[0].startswith("_"):
            yield f"a link to {target}, which is not a chapter"
        elif not (NBS / target).is_file():
            yield f"a link to {target}, which does not exist"


def prose_faults(text, chapter):
    words = re.sub(VERBATIM, "", dressed(text, chapter), flags=re.MULTILINE)
    yield from (f"not in references.bib: {c}" for c in UNLINKED_CITATION.findall(words))
    words = re.sub(VERBATIM, "", text, flags=re.MULTILINE)
    yield from (f"raw markup: {markup}" for markup in QUARTO_MARKUP.findall(words))
    if re.search(r"^\*\*\d\.\*\*", text, re.MULTILINE):
        yield "an exercise without a heading, which the solution before it would fold away"


def faults(chapter):
    cells = as_written(chapter)
    for before, cell in zip([cells[0], *cells], cells):
        found = []
        if cell.cell_type == "markdown":
            found = [*link_faults(cell.source, chapter), *prose_faults(cell.source, chapter)]
        elif "hide" not in directives(cell):
            if (n_lines := len(code(cell).splitlines())) > MAX_LINES:
                found.append(f"{n_lines} lines are more than a screen")
            if re.search(r"assert_raises\w*\(", code(cell)):
                found.append("a test of an error message in the reader's path")
        if is_solution(before) and (cell.cell_type == "code" or cell.source[0] == "#"):
            found.append("a solution that does not state its answer in prose")
        if is_caption(cell, "Figure") and before.cell_type != "code":
            found.append("a caption that follows no figure")
        yield from (f"cell {cell.id}: {fault}" for fault in found)


@pytest.mark.parametrize("chapter", chapters(), ids=str)
def test_chapter(chapter):
    if found := list(faults(chapter)):
        pytest.fail("\n".join(found), pytrace=False)


def test_sidebar_lists_each_chapter_once_and_reaches_rulex_by_page_four():
    assert len(set(chapters())) == len(chapters())
    assert "rulex" in [chapter.parts[0] for chapter in chapters()[:4]]


def test_index_links_to_each_equation_figure_and_table_of_the_paper():
    counts = {"equation": 24, "figure": 13, "table": 2}
    wanted = {f"{kind}-{n + 1}" for kind, count in counts.items() for n in range(count)}
    index = next(chapter for chapter in chapters() if chapter.stem == "sources")
    linked = {anchor for cell in as_written(index) for _, anchor in LINK.findall(cell.source)}
    assert not wanted - set(homes()), "no chapter has these"
    assert not wanted - linked, "the index has no link to these"


@pytest.mark.parametrize("name", api.public())
def test_api_entry_is_complete(name):
    thing, missing = api.public()[name], []
    missing += [f"a docstring for {m.name}" for m in api.members(thing) if not m.docstring]
    missing += [f"argument {p.name}" for p, _, text in api.arguments(thing) if not text]
    if (
        thing.is_function
        and str(thing.returns) != "None"
        and not api.sections(thing, "returns")
    ):
        missing.append("Returns")
    if not thing.is_module and not api.sections(thing, "examples"):
        missing.append("Examples")
    if missing:
        pytest.fail(f"{thing.path} lacks {', '.join(missing)}", pytrace=False)


def test_api_has_inherited_calls_and_links_what_is_returned():
    assert {"Model.log_likelihood", "RulexProcess.rule_posterior"} <= places(api.CHAPTER)
    entry = api.reference().split("### `read_trials`")[1].split("\n### ")[0]
    assert "[Trials](#Trials)" in entry.split("[Returns]")[1]
