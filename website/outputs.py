"""What a chapter's cells display on the website, kept until its code or the package changes."""

import functools
import hashlib
import json
import re
import time
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from website.kernels import run
from website.notebooks import NBS, ROOT

SETUP = "__import__('website.displays').displays.install()"
# What a cell that ends by drawing leaves beside its picture.
_ARTIST = re.compile(r"(array\(|[\[(])*<(Axes|Figure|matplotlib)|Text\(")


@functools.cache
def _package_digest() -> str:
    files = [p for p in (ROOT / "rulex_nb").rglob("*.*") if p.suffix in (".py", ".csv")]
    files += [
        *NBS.rglob("*.csv"),
        ROOT / "website/displays.py",
        ROOT / "website/playgrounds.py",
    ]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(files))).hexdigest()


def fill_in_outputs(cells: list[NotebookNode], chapter: Path) -> None:
    cells = [cell for cell in cells if cell.cell_type == "code"]
    if not cells:
        return
    key = [_package_digest(), *(cell.source for cell in cells)]
    file = ROOT / "build/outputs" / chapter.with_suffix(".json")
    saved = json.loads(file.read_text("utf-8")) if file.exists() else {}
    if saved.get("key") != key:
        start = time.monotonic()
        run(cells, NBS / chapter.parent, SETUP)
        print(f"Ran {chapter} in {time.monotonic() - start:.0f} s{_pace(cells)}", flush=True)
        saved = {"key": key, "outputs": [cell.outputs for cell in cells]}
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(json.dumps(saved), "utf-8")
    for cell, outputs in zip(cells, saved["outputs"]):
        cell.outputs = nbformat.from_dict(_worth_showing(outputs))


def _pace(cells: list[NotebookNode]) -> str:
    """How long the slowest figure's frames took, which is how long its live slider takes."""
    shown = [o.get("data", {}).get("application/json", {}) for c in cells for o in c.outputs]
    slowest = max((data.get("seconds", 0) for data in shown), default=0)
    return f"; a slider's frame takes up to {slowest:.2f} CPU s" if slowest else ""


def _worth_showing(outputs: list[dict]) -> list[dict]:
    """The data of each output, without progress bars and the names of matplotlib objects."""
    kept: list[dict] = []
    for output in outputs:
        data = output.get("data") or {"printed": output.get("text", "")}
        is_progress = "application/vnd.jupyter.widget-view+json" in data
        if (
            is_progress
            or "\r" in data.get("printed", "")
            or _ARTIST.match(data.get("text/plain", ""))
        ):
            continue
        if "printed" in data and kept and "printed" in kept[-1]:
            data["printed"] = kept.pop()["printed"] + data["printed"]
        kept.append(data)
    return kept
