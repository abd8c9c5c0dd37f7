"""The built website, as a reader meets it. `make test-site` builds it first."""

import functools
import html
import http.server
import re
import threading
from urllib.parse import unquote, urlsplit

import pytest
from playwright.sync_api import expect

from website.notebooks import NBS, ROOT, chapters

SITE = ROOT / "_docs"
MAX_PAGE_BYTES = 3_000_000
PHONE = {"width": 360, "height": 740}
# What is left in the prose when a piece of markup is not understood.
RAW_MARKUP = re.compile(
    r"\\[a-zA-Z]{2,}|\$\$|\$[^$\s][^$\n]*[\\_^][^$\n]*\$|\$[a-zA-Z]\$"  # LaTeX
    r"|(?<!\w)@[a-z]+(?:\d{4}|-)\w*|\b[a-z]+\d{4}[a-z]*\?(?=[),;])"  # citations, references
    r"|:::|^#\||\]\([\w./#-]+\)|\|-{3,}",  # callouts, directives, links, tables
    re.MULTILINE,
)
PROSE = """main => {
    const copy = main.cloneNode(true);
    copy.querySelectorAll('pre, code, .katex, style, script').forEach(node => node.remove());
    return copy.textContent;
}"""
FAULTS = (
    ".katex-error, .math:not(:has(.katex)), .katex [style*='#cc0000'], .quarto-unresolved-ref, "
    ".citation strong, .cell-output-error, .cell-output-stderr, "
    "main img:not([alt]), main img[alt='']"
)
# The frame on show, once the browser has decoded it.
PICTURE = "async image => { await image.decode(); return image.currentSrc; }"


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's address: below the server's root, as on GitHub Pages."""
    root = tmp_path_factory.mktemp("served")
    (root / "book").symlink_to(SITE)
    handler = functools.partial(Handler, directory=root)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/book/"
        server.shutdown()


@functools.cache
def anchors(path):
    return set(map(html.unescape, re.findall(r'\sid="([^"]+)"', path.read_text("utf-8"))))


def leads_somewhere(link, site):
    target = urlsplit(link.removeprefix(site))
    path = SITE / (unquote(target.path) or "index.html")
    if not (link.startswith(site) and path.is_file()):
        return False
    return not target.fragment or unquote(target.fragment) in anchors(path)


def broken_links(tab, site):
    written = "a[href]:not(.anchorjs-link)"  # a script adds those, and their targets
    links = set(tab.eval_on_selector_all(written, "links => links.map(a => a.href)"))
    local = [link for link in links if link.startswith("http://127.0.0.1:")]
    return [link for link in local if not leads_somewhere(link, site)]


def dead_sliders(tab):
    """Walk each slider from end to end by keyboard, with the others where they started."""
    dead = []
    for figure in tab.locator("figure.explore").all():
        image = figure.locator("img")
        for slider in figure.get_by_role("slider").all():
            start, last = int(slider.input_value()), int(slider.get_attribute("max"))
            pictures = set()
            for key in ["Home", *["ArrowRight"] * last]:
                slider.press(key)
                pictures.add(image.evaluate(PICTURE))
            if len(pictures) < 2:
                dead.append(slider.locator("..").inner_text())
            for _ in range(last - start):
                slider.press("ArrowLeft")
    return dead


@pytest.mark.parametrize("chapter", chapters(), ids=str)
def test_page(tab, site, chapter):
    responses = []
    tab.on("response", lambda response: responses.append(response))
    tab.goto(site + chapter.with_suffix(".html").as_posix())
    tab.evaluate("document.fonts.ready")
    weight = sum(int(response.headers.get("content-length", 0)) for response in responses)
    download = tab.locator(".download a[download]").evaluate("link => link.href")
    faults = {
        "too heavy": weight > MAX_PAGE_BYTES and weight,
        "broken links": broken_links(tab, site),
        "raw markup": RAW_MARKUP.findall(tab.locator("main").evaluate(PROSE)),
        "errors, or images with no alternative text": tab.eval_on_selector_all(
            FAULTS, "nodes => nodes.map(node => node.outerHTML.slice(0, 300))"
        ),
        "sliders that change nothing": dead_sliders(tab),
        "missing files": [response.url for response in responses if response.status >= 400],
        "wrong download": tab.request.get(download).body() != (NBS / chapter).read_bytes(),
    }
    tab.set_viewport_size(PHONE)
    tab.eval_on_selector_all("details", "folds => folds.forEach(fold => fold.open = true)")
    faults["pixels too wide for a phone"] = tab.evaluate(
        "document.documentElement.scrollWidth - document.documentElement.clientWidth"
    )
    found = {name: fault for name, fault in faults.items() if fault}
    assert not found, str(found)


def test_next_links_follow_the_sidebar(tab, site):
    tab.goto(site)
    order = tab.eval_on_selector_all("a.sidebar-link[href]", "links => links.map(a => a.href)")
    assert len(order) == len(chapters())
    for following in order[1:4]:
        tab.locator(".nav-page-next a").click()
        expect(tab).to_have_url(following)


def test_search_finds_a_chapter(tab, site):
    tab.goto(site)
    tab.locator("#quarto-search input").press_sequentially("pass marks")
    tab.locator(".aa-Panel").get_by_text("Putting a rule to the test").first.click()
    expect(tab).to_have_url(re.compile(re.escape(f"{site}rulex/criteria.html")))
