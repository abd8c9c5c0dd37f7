"""The markup for what a cell displays. `book.js` makes it move."""

import base64
import hashlib
import json
from html import escape
from pathlib import Path

from website.anchors import in_caption
from website.notebooks import ROOT, plain
from website.prose import dressed, escaped, raw, to_root

PROJECT = ROOT / "_proc"
ASSETS = PROJECT / "_assets"  # copied to the site as it is


def _saved(content: bytes, suffix: str, chapter: Path) -> str:
    name = f"{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"
    (ASSETS / name).write_bytes(content)
    return f"{to_root(chapter)}assets/{name}"


def marks(caption: str) -> str:
    """The anchors that a caption gives to what it describes."""
    return "".join(f'<span class="mark" id="{a.id}"></span>' for a in in_caption(caption))


def _slider(name: str, stops: list[str], position: int) -> str:
    shown = escape(stops[position])
    return (
        f'<label><span>{escape(name)}</span><input type="range" max="{len(stops) - 1}" '
        f'value="{position}" autocomplete="off" aria-valuetext="{shown}" '
        f'data-stops="{escape(json.dumps(stops))}"><output>{shown}</output></label>'
    )


def _figure(data: dict, caption: str, chapter: Path, is_last: bool) -> str:
    if "caption" in data:
        caption, is_last = escaped(data["caption"]), True
    frames = [_saved(base64.b64decode(frame), "webp", chapter) for frame in data["frames"]]
    controls = "".join(_slider(*slider) for slider in data.get("sliders", []))
    (width, height), alt = data["size"], escape(data.get("caption") or plain(caption))
    opening = (
        f'<figure class="drawn" data-frames="{" ".join(frames)}">{marks(caption) * is_last}'
        f'<div class="sliders">{controls}</div>'
        f'<div class="picture"><img src="{frames[data["opening"]]}" alt="{alt}" '
        f'width="{width}" height="{height}"></div><figcaption>'
    )
    words = dressed(caption, chapter) if is_last else ""
    return "\n\n".join([raw(opening), words, raw("</figcaption></figure>")])


def _playground(data: dict, chapter: Path) -> str:
    files = {
        name: _saved(json.dumps(content, separators=",:").encode(), "json", chapter)
        for name, content in data["files"].items()
    }
    return raw(
        f'<div class="playground" data-files="{escape(json.dumps(files))}">'
        "<noscript>This playground needs JavaScript.</noscript></div>"
        f'<script type="module" src="{to_root(chapter)}assets/{data["script"]}"></script>'
    )


def is_figure(output: dict) -> bool:
    return "frames" in output.get("application/json", {})


def displayed(outputs: list[dict], caption: str, chapter: Path) -> list[str]:
    """A block for each output. The caption goes under the last figure."""
    blocks = []
    for index, output in enumerate(outputs):
        if is_figure(output):
            is_last = not any(map(is_figure, outputs[index + 1 :]))
            blocks.append(_figure(output["application/json"], caption, chapter, is_last))
        elif "application/json" in output:
            blocks.append(_playground(output["application/json"], chapter))
        elif "text/markdown" in output:
            blocks.append(dressed(output["text/markdown"], chapter))
        elif "text/html" in output:
            blocks.append(raw(f'<div class="result">{output["text/html"]}</div>'))
        else:
            text = output.get("printed") or output.get("text/plain", "")
            blocks.append(raw(f'<pre class="printed">{escape(text.rstrip())}</pre>'))
    return blocks
