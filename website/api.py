"""The API reference as Markdown, from the signatures and docstrings that griffe reads."""

import functools
import re
import textwrap
from pathlib import Path

import griffe

from website.notebooks import CONTENTS, NBS, ROOT, chapters, read, relative, title
from website.prose import escaped, python_block

CHAPTER = Path("reference/calls.ipynb")
MODELS, RETURNED = "Models", "What the calls return"
PARTS = {
    MODELS: ["rulex", "rational", "rivals"],
    "Writing a model": ["modelling"],
    "Tasks, data and files": ["experiment", "tasks", "datasets", "files"],
    "Fitting and comparing": ["fitting"],
    "Planning and partitioning": ["planning", "partitioning"],
}
# The other methods of Model are what a model defines, and are listed after these.
EVERYDAY_CALLS = {"learning_curve", "simulate", "transfer", "generalization_patterns"}
EVERYDAY_CALLS |= {"predict_trials", "log_likelihood", "log_likelihoods", "replace", "value_of"}


@functools.cache
def _package() -> griffe.Module:
    options = {"docstring_parser": "numpy", "docstring_options": {"warnings": False}}
    return griffe.load("rulex_nb", search_paths=[ROOT], **options)


def _target(thing: griffe.Object | griffe.Alias) -> griffe.Object:
    return thing.final_target if thing.is_alias else thing


def _lineage(thing: griffe.Object) -> list[griffe.Object]:
    return [thing, *thing.mro()] if thing.is_class else [thing]


def _is_call(member: griffe.Object | griffe.Alias) -> bool:
    is_own = member.name[0] != "_" and not member.is_alias
    return is_own and (member.is_function or "property" in member.labels)


def members(owner: griffe.Object) -> list[griffe.Object]:
    """A module's functions, or the methods and properties that are described under a class.

    `Model` has all of its own. Another class leaves out what it overrides, what it has from a
    hidden base and what serves kernels, unless the docstring has sections and so is for users.
    """
    found: dict[str, griffe.Object] = {}
    bases = _lineage(owner)[1:]
    described = [b for base in bases if base in public().values() for b in _lineage(base)]
    for holder in [] if owner.is_function else [owner, *bases]:
        for member in filter(_is_call, [] if holder in described else holder.members.values()):
            is_new = not any(member.name in base.members for base in bases)
            results = _classes_in(_result_of(member))
            is_plain = is_new and not any("NamedTuple" in map(str, r.bases) for r in results)
            if is_plain or owner.name == "Model" or sections(member, "parameters", "returns"):
                found.setdefault(member.name, member)
    return list(found.values())


def _is_hook(owner: griffe.Object, member: griffe.Object) -> bool:
    return owner.name == "Model" and member.name not in EVERYDAY_CALLS


def _classes_in(annotation: griffe.Expr | str | None) -> list[griffe.Object]:
    names = annotation.iterate(flat=True) if isinstance(annotation, griffe.Expr) else []
    paths = [name.canonical_path for name in names if isinstance(name, griffe.ExprName)]
    ours = [path.partition(".")[2] for path in paths if path.startswith("rulex_nb.")]
    return [thing for path in ours if (thing := _target(_package()[path])).is_class]


def _result_of(thing: griffe.Object) -> griffe.Expr | str | None:
    return getattr(thing, "returns", None) or getattr(thing, "annotation", None)


@functools.cache
def public() -> dict[str, griffe.Object]:
    return {str(name): _target(_package()[str(name)]) for name in _package().exports}


@functools.cache
def entries() -> dict[str, griffe.Object]:
    """The public names, and the classes that their calls return."""
    found = list(public().values())
    for thing in found:
        calls = [thing, *(member for member in members(thing) if not _is_hook(thing, member))]
        reached = [result for call in calls for result in _classes_in(_result_of(call))]
        found += [c for c in dict.fromkeys(reached) if c not in found and c.name[0] != "_"]
    return {thing.name: thing for thing in found}


def sections(thing: griffe.Object, *kinds: str) -> list:
    parsed = thing.docstring.parsed if thing.docstring else []
    return [section for section in parsed if section.kind.value in kinds]


def arguments(thing: griffe.Object) -> list[tuple[griffe.Parameter, str, str]]:
    """Each argument with its type and description, which a base class may give."""
    described = {
        item.name.lstrip("*"): item
        for owner in reversed(_lineage(thing))
        for section in sections(owner, "parameters", "other parameters", "attributes")
        for item in section.value
    }
    found = []
    for parameter in getattr(thing, "parameters", []):
        if parameter.name not in ("self", "cls") and parameter.name[0] != "_":
            item = described.get(parameter.name)
            kind = (item and item.annotation) or parameter.annotation or ""
            found.append((parameter, str(kind), item.description if item else ""))
    return found


def _linked(text: str) -> str:
    """Docstring text as Markdown, in which a public name in backticks links to its entry."""

    def link(code: re.Match[str]) -> str:
        return f"[{code[0]}](#{code[1]})" if code[1] in entries() else code[0]

    return re.sub(r"`(?:rx\.)?([^`]*)`", link, escaped(text))


def _type(annotation: object) -> str:
    words = re.split(r"(\w+)", str(annotation or ""))
    linked = "".join(f"[{w}](#{w})" if w in entries() else escaped(w) for w in words)
    return f"[{linked}]{{.type}}" if linked else ""


def _definition(name: str, annotation: object, description: str) -> str:
    term = " ".join(filter(None, [name and f"`{name}`", _type(annotation)]))
    return f"{term}\n\n:   " + textwrap.indent(_linked(description), "    ").lstrip()


def _signature(name: str, thing: griffe.Object) -> str:
    if not hasattr(thing, "parameters"):
        return name
    stars = {"variadic positional": "*", "variadic keyword": "**"}
    written = []
    for parameter, _, _ in arguments(thing):
        star, default = stars.get(parameter.kind.value, ""), parameter.default
        if parameter.kind.value == "keyword-only" and not any(w[0] == "*" for w in written):
            written.append("*")
        written.append(
            star + parameter.name + ("" if star or default is None else f"={default}")
        )
    return textwrap.fill(f"{name}({', '.join(written)})", 84, subsequent_indent="    ")


def _text(text: str) -> list[str]:
    return [
        python_block(textwrap.dedent(block))
        if block.startswith(("    ", ">>>"))
        else _linked(block)
        for block in text.split("\n\n")
    ]


def _description(thing: griffe.Object, is_called: bool = True) -> list[str]:
    blocks = [block for section in sections(thing, "text") for block in _text(section.value)]
    given = [(p.name, kind, text) for p, kind, text in arguments(thing) if text]
    listed = {
        kind: [
            (getattr(item, "name", ""), item.annotation, item.description)
            for section in sections(thing, kind)
            for item in section.value
        ]
        for kind in ("attributes", "returns", "raises")
    }
    for heading, items in ({"arguments": given if is_called else []} | listed).items():
        if items:
            terms = "\n\n".join(_definition(*item) for item in items)
            blocks += [f"[{heading.title()}]{{.label}}", terms]
    if not listed["returns"] and str(_result_of(thing)) != "None":
        blocks.append(f"[Returns]{{.label}} {_type(_result_of(thing))}")
    for note in sections(thing, "admonition"):
        blocks += [f"[{note.title}]{{.label}}", *_text(note.value.description)]
    for section in sections(thing, "examples"):
        blocks.append("[Example]{.label}")
        for kind, text in section.value:
            blocks += _text(text) if kind.value == "text" else [python_block(text)]
    return blocks


@functools.cache
def _chapter_texts() -> dict[Path, str]:
    teaching = [c for c in chapters() if c != CONTENTS and c.parts[0] != "reference"]
    return {c: "\n".join(cell.source for cell in read(c).cells) for c in teaching}


def _chapter_of(thing: griffe.Object) -> Path | None:
    """The chapter that defines something or, if that is not published, uses it most."""
    home = Path(thing.filepath).relative_to(ROOT / "rulex_nb").with_suffix(".ipynb")
    if home in chapters() and (NBS / home).exists():
        return home
    uses = {c: len(re.findall(rf"\b{thing.name}[(.`]", t)) for c, t in _chapter_texts().items()}
    return max(uses, key=uses.__getitem__) if any(uses.values()) else None


def _member(owner: griffe.Object, member: griffe.Object) -> str:
    called = f"rx.{owner.name}.{member.name}" if owner.is_module else f".{member.name}"
    blocks = [python_block(_signature(called, member), ".signature"), *_description(member)]
    return f"::: {{.member #{owner.name}.{member.name}}}\n" + "\n\n".join(blocks) + "\n\n:::"


def _entry(name: str, thing: griffe.Object) -> list[str]:
    blocks = [f"### `{name}` {{#{name} .entry}}"]
    if name in public() and not thing.is_module:
        blocks.append(python_block(_signature(f"rx.{name}", thing), ".signature"))
    blocks += _description(thing, is_called=name in public())
    if bases := [f"`{base.name}`" for base in _lineage(thing)[1:] if base.name in entries()]:
        blocks.append(_linked(f"It also has all the calls of {', '.join(bases)}."))
    if chapter := _chapter_of(thing):
        blocks.append(f"Chapter: [{title(chapter)[0]}]({relative(chapter, CHAPTER)})")
    blocks += [
        _member(thing, member) for member in members(thing) if not _is_hook(thing, member)
    ]
    basic_first = sorted(members(thing), key=lambda member: len(_lineage(member.parent)))
    if hooks := [_member(thing, member) for member in basic_first if _is_hook(thing, member)]:
        blocks += ["#### What a model may define, or use in its definition", *hooks]
    return blocks


@functools.cache
def reference() -> str:
    folders = {folder: part for part, listed in PARTS.items() for folder in listed}
    parts: dict[str, list[str]] = {part: [] for part in [*PARTS, RETURNED]}
    for name, thing in sorted(entries().items(), key=lambda item: item[0].lower()):
        parts[folders[thing.path.split(".")[1]] if name in public() else RETURNED].append(name)
    index = [f"- **{p}:** " + _linked(", ".join(f"`{n}`" for n in parts[p])) for p in parts]
    blocks = ["\n".join(index)]
    for part, names in parts.items():
        blocks += [f"## {part}", *(b for name in names for b in _entry(name, entries()[name]))]
    return "\n\n".join(blocks)
