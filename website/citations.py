"""Link citations that are written as plain text to the entries of nbs/references.bib."""

import functools
import re

import bibtexparser
from bibtexparser.middlewares import LatexDecodingMiddleware

from website.notebooks import NBS


@functools.cache
def _keys() -> dict[tuple[str, str], str]:
    """Each entry's key, by its names and year. "Et al." means the entry with most authors."""
    library = bibtexparser.parse_file(
        str(NBS / "references.bib"), append_middleware=[LatexDecodingMiddleware()]
    )
    works = []
    for entry in library.entries:
        fields = {field.key: field.value for field in entry.fields}
        people = (fields.get("author") or fields["editor"]).split(" and ")
        works.append(([p.split(",")[0] for p in people], fields.get("year", "n.d."), entry.key))
    keys = {}
    for names, year, key in sorted(works, key=lambda work: len(work[0])):
        keys[" and ".join(filter(None, [", ".join(names[:-1]), names[-1]])), year] = key
        if len(names) > 2:
            keys[f"{names[0]} et al.", year] = key
    return keys


@functools.cache
def citation_pattern() -> str:
    """Matches "Navarro (2005)", "Navarro's (2005)" and "Navarro, 2005", for known names."""
    known = sorted({names for names, _ in _keys()}, key=len, reverse=True)
    names = "|".join(r"\s+".join(map(re.escape, written.split())) for written in known)
    year = r"(?:,\s+|\s+(?P<bracket>\())(?P<year>\d{4}|n\.d\.)(?(bracket)\)?)"
    return rf"\b(?P<names>{names})(?:['’]s?)?{year}"


def linked_citation(match: re.Match[str]) -> str:
    key = _keys().get((" ".join(match["names"].split()), match["year"]))
    return f"[{match[0]}](#ref-{key}){{.cited}}" if key else match[0]
