"""Runs in a chapter's kernel, so that figures and widgets are displayed as data for a page."""

import base64
import itertools
import math
import time
from collections.abc import Callable
from typing import Any

from IPython import get_ipython
from IPython.display import display
from matplotlib.figure import Figure

from rulex_nb.support.sliders import Exploration, picture, size_on_screen
from website import playgrounds

MAX_FRAMES = 48


def _figure(frames: list[bytes], opening: int = 0, **more: Any) -> dict[str, Any]:
    encoded = [base64.b64encode(frame).decode() for frame in frames]
    return {
        "frames": encoded,
        "opening": opening,
        "size": size_on_screen(frames[opening]),
    } | more


def _shown(value: Any) -> str:
    return f"{value:.4g}" if isinstance(value, float) and abs(value) < 1000 else str(value)


def _every_frame(widget: Exploration) -> dict[str, Any]:
    stops, opening = widget.stops, widget.opening
    if (n_frames := math.prod(map(len, stops.values()))) > MAX_FRAMES:
        raise ValueError(f"these sliders need {n_frames} pictures; a page holds {MAX_FRAMES}")
    settings = [dict(zip(stops, values)) for values in itertools.product(*stops.values())]
    start = time.process_time()
    frames = [
        bytes(widget.image.value) if values == opening else picture(widget.draw(**values))
        for values in settings
    ]
    seconds = (time.process_time() - start) / max(n_frames - 1, 1)
    sliders = [
        [name.replace("_", " "), list(map(_shown, listed)), listed.index(opening[name])]
        for name, listed in stops.items()
    ]
    more = {"sliders": sliders, "caption": widget.caption, "seconds": seconds}
    return _figure(frames, settings.index(opening), **more)


def _as_data(convert: Callable[[Any], dict[str, Any]]) -> Callable[[Any], None]:
    return lambda shown: display({"application/json": convert(shown)}, raw=True)


def install() -> None:
    formatter = get_ipython().display_formatter.ipython_display_formatter
    formatter.for_type(Figure, _as_data(lambda figure: _figure([picture(figure)])))
    formatter.for_type(Exploration, _as_data(_every_frame))
    for name, convert in playgrounds.WIDGETS.items():
        formatter.for_type(f"__main__.{name}", _as_data(convert))
