"""The built website, as a reader meets it. `make test-site` builds it first."""

import contextlib
import functools
import html
import http.server
import re
import threading
import zipfile
from urllib.parse import unquote, urlsplit

import numpy as np
import playwright.sync_api
import pytest
from numpy.testing import assert_allclose
from playwright.sync_api import expect

import rulex_nb as rx
from website.anchors import anchors, homes
from website.notebooks import NBS, ROOT, chapters

SITE = ROOT / "_docs"
MAX_PAGE_BYTES = 3_000_000
PHONE = {"width": 390, "height": 800}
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
    "main img:not([alt]), main img[alt='']"
)
# Whatever is wider than its box or the screen, and equations that had to shrink too far.
CUT = """() => {
    const width = document.documentElement.clientWidth;
    const boxes = 'main :is(.katex-display, .math.inline, .result, pre, .playground)';
    const isCut = box => box.scrollWidth > box.clientWidth + 1 && box.clientWidth
        || box.getBoundingClientRect().right > width + 1
        || (box.style.getPropertyValue('--scale') || 1) < 0.64;
    const cut = [...document.querySelectorAll(boxes)].filter(isCut).map(box => box.textContent);
    if (document.documentElement.scrollWidth > width) cut.push('the page');
    return cut.map(text => text.trim().slice(0, 80));
}"""
# Move each slider from end to end, with the others where they started.
DEAD_SLIDERS = """async () => {
    const dead = [];
    for (const slider of document.querySelectorAll('figure input')) {
        const [image, start] = [slider.closest('figure').querySelector('img'), slider.value];
        const pictures = new Set();
        for (const position of [...Array(+slider.max + 1).keys(), start]) {
            slider.value = position;
            slider.dispatchEvent(new Event('input', {bubbles: true}));
            await image.decode();
            pictures.add(image.currentSrc);
        }
        if (pictures.size < 2) dead.push(slider.parentNode.textContent);
    }
    return dead;
}"""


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
def ids(path):
    return set(map(html.unescape, re.findall(r'\sid="([^"]+)"', path.read_text("utf-8"))))


def leads_somewhere(link, site):
    target = urlsplit(link.removeprefix(site))
    path = SITE / (unquote(target.path) or "index.html")
    if not (link.startswith(site) and path.is_file()):
        return False
    return not target.fragment or unquote(target.fragment) in ids(path)


def broken_links(tab, site):
    written = "a[href]:not(.anchorjs-link)"  # a script adds those, and their targets
    links = set(tab.eval_on_selector_all(written, "links => links.map(a => a.href)"))
    local = [link for link in links if link.startswith("http://127.0.0.1:")]
    return [link for link in local if not leads_somewhere(link, site)]


def visit(tab, address):
    tab.goto(address)
    tab.wait_for_selector("body[data-fitted]")


def cut_at(tab, size):
    """What is still cut once the page has had time to fit itself to the screen."""
    tab.set_viewport_size(size)
    with contextlib.suppress(playwright.sync_api.TimeoutError):
        tab.wait_for_function(f"!({CUT})().length", timeout=5000, polling=200)
    return tab.evaluate(CUT)


@pytest.mark.parametrize("chapter", chapters(), ids=str)
def test_page(tab, site, chapter):
    responses = []
    tab.on("response", lambda response: responses.append(response))
    visit(tab, site + chapter.with_suffix(".html").as_posix())
    weight = sum(int(response.headers.get("content-length", 0)) for response in responses)
    tab.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    download = tab.locator(".byline a.notebook").evaluate("link => link.href")
    printed = "\n".join(tab.locator("pre.printed").all_text_contents())
    faults = {
        "too heavy": weight > MAX_PAGE_BYTES and weight,
        "broken links": broken_links(tab, site),
        "raw markup": RAW_MARKUP.findall(tab.locator("main").evaluate(PROSE)),
        "errors, or images with no alternative text": tab.eval_on_selector_all(
            FAULTS, "nodes => nodes.map(node => node.outerHTML.slice(0, 300))"
        ),
        "warnings": re.findall(r"\w*Warning: .*", printed),
        "missing anchors": [
            a.id for a in anchors(chapter) if not tab.locator(f"#{a.id}").count()
        ],
        "sliders that change nothing": tab.evaluate(DEAD_SLIDERS),
        "missing files": [response.url for response in responses if response.status >= 400],
        "wrong download": tab.request.get(download).body() != (NBS / chapter).read_bytes(),
        "cut on a laptop": cut_at(tab, tab.viewport_size),
        "cut on a phone": cut_at(tab, PHONE),
    }
    if found := {name: fault for name, fault in faults.items() if fault}:
        pytest.fail(str(found), pytrace=False)


def test_next_links_follow_the_sidebar(tab, site):
    tab.goto(site)
    order = tab.eval_on_selector_all("a.sidebar-link[href]", "links => links.map(a => a.href)")
    pages = [site + chapter.with_suffix(".html").as_posix() for chapter in chapters()]
    assert order == [page.removesuffix("index.html") for page in pages]
    for following in order[1:4]:
        tab.locator(".nav-page-next a").click()
        expect(tab).to_have_url(following)


def first_result(tab, query):
    tab.locator("#quarto-search input").fill(query)
    link = tab.locator(".aa-Panel a.search-result-link").first
    tab.wait_for_function(
        """query => {
            const link = document.querySelector('.aa-Panel a.search-result-link');
            return link && new URL(link.href).searchParams.get('q') === query;
        }""",
        arg=query,
    )
    return link


def test_search_puts_first_each_equation_figure_and_public_name(tab, site):
    wanted = {name: ("reference/calls.html", name) for name in rx.__all__}
    for anchor_id, chapter in homes().items():
        names = next(anchor.names for anchor in anchors(chapter) if anchor.id == anchor_id)
        wanted |= dict.fromkeys(names, (chapter.with_suffix(".html").as_posix(), anchor_id))
    assert {"Eq. 13", "Equation 13", "Figure 12"} <= set(wanted)
    visit(tab, site + "reference/notation.html")
    found = {}
    for query in wanted:
        target = urlsplit(first_result(tab, query).evaluate("a => a.href").removeprefix(site))
        found[query] = target.path, target.fragment
    assert found == wanted


@pytest.mark.parametrize(
    "query, anchor", [("Eq. 13", "equation-13"), ("Figure 12", "figure-12")]
)
def test_search_and_index_bring_their_target_into_view(tab, site, query, anchor):
    for follow in (
        lambda: first_result(tab, query).click(),
        lambda: tab.locator(f"main a[href$='#{anchor}']").first.click(),
    ):
        visit(tab, site + "reference/sources.html")
        follow()
        tab.wait_for_url(f"**#{anchor}")
        tab.wait_for_selector("body[data-fitted]")
        assert 0 <= tab.locator(f"#{anchor}").bounding_box()["y"] < 700


def test_figure_on_a_phone_with_a_slow_connection(tab, site):
    tab.set_viewport_size(PHONE)
    visit(tab, site + "rulex/exact_lifetimes.html")
    figure, held = tab.locator("figure.drawn:has(input)").first, []
    tab.route("**/*.webp", lambda route: held.append(route))
    figure.get_by_role("slider").first.press("ArrowRight")
    expect(figure).to_have_attribute("data-state", "loading")
    tab.unroute("**/*.webp")  # which lets the held requests go
    expect(figure).to_have_attribute("data-state", "")
    figure.locator("img").tap()
    assert figure.locator("img").bounding_box()["width"] > 2 * PHONE["width"]
    figure.get_by_role("button", name="Close").tap()
    assert figure.locator("img").bounding_box()["width"] < PHONE["width"]


def test_dark_scheme_follows_the_system(tab, site):
    brightness = "+getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]"
    visit(tab, site)
    assert tab.evaluate(brightness) > 200
    tab.emulate_media(color_scheme="dark")
    tab.wait_for_function(f"{brightness} < 50")


def test_archive_holds_the_library_and_the_chapters():
    names = set(zipfile.ZipFile(SITE / "rulex_nb.zip").namelist())
    needed = {"pyproject.toml", "setup.py", "settings.ini", "README.md", "rulex_nb/__init__.py"}
    assert needed | {f"nbs/{chapter.as_posix()}" for chapter in chapters()} <= names


def test_build_a_category_shows_the_models_curves(tab, site):
    visit(tab, site + "playgrounds/build_a_category.html")
    tab.get_by_role("button", name="Type I", exact=True).click()
    tab.get_by_role("button", name="111 B").tap()
    tab.get_by_role("button", name="001 A").press("Enter")
    task = rx.Task(rx.tasks.shj("I").codes, list("ABAABBBA"))
    errors = 1 - rx.Rulex().learning_curve(task, 128).p_correct.reshape(16, 8).mean(axis=1)
    expect(tab.locator(".legend")).to_contain_text(f"RULEX: {8 * errors.sum():.1f} errors")
    expect(tab.locator(".curves polyline")).to_have_count(2)
    points = tab.locator(".curves .series-0").get_attribute("points").split()
    heights = [float(point.split(",")[1]) for point in points]
    assert np.corrcoef(heights, errors)[0, 1] < -0.9999


def play(tab, respond, n_trials, rng):
    """Guess, and recall most figures that were seen before, until the task or `n_trials` ends."""
    memory = {}
    for _ in range(n_trials):
        if tab.locator(".verdict").count():
            return
        figure = tab.locator(".stimulus").get_attribute("aria-label")
        is_recalled = figure in memory and rng.random() < 0.8
        respond(memory[figure] if is_recalled else str(rng.choice(["A", "B"])))
        memory[figure] = tab.locator(".message").inner_text()[-2]
        tab.clock.run_for(1000)
    if not tab.locator(".verdict").count():
        tab.get_by_role("button", name="Finish").click()


@pytest.mark.parametrize(
    "shj_type, way, n_trials",
    [
        ("I", "dblclick", 9),
        ("II", "tap", 20),
        ("III", "click", 20),
        ("IV", "key", 96),
        ("V", "key", 40),
        ("VI", "key", 96),
    ],
)
def test_take_a_task_agrees_with_the_library(tab, site, tmp_path, shj_type, way, n_trials):
    def respond(label):
        if way == "key":
            return tab.keyboard.press(label.lower())
        getattr(tab.locator(".answer", has_text=label), way)()

    tab.clock.install()
    visit(tab, site + "playgrounds/take_a_task.html")
    tab.get_by_role("button", name=f"Type {shj_type}", exact=True).click()
    tab.get_by_text("Trial 1 of").wait_for()
    tab.clock.pause_at(tab.evaluate("Date.now()") / 1000 + 60)
    play(tab, respond, n_trials, np.random.default_rng(n_trials))
    with tab.expect_download() as download:
        tab.get_by_text("Save your trials (CSV)").click()
    download.value.save_as(tmp_path / "trials.csv")
    trials = rx.read_trials(tmp_path / "trials.csv", features=["shape", "size", "colour"])
    expected = rx.RulexProcess(decision_error=0.1).rule_posterior(trials).by_rule()
    shown = tab.eval_on_selector_all(
        ".strip.rule",
        "rows => rows.map(r => [r.dataset.name, [...r.children].map(c => +c.dataset.p)])",
    )
    assert min(n_trials, 16) <= len(expected) <= n_trials
    assert sorted(name for name, _ in shown) == sorted(expected.columns)
    for name, chances in shown:
        assert_allclose(chances, expected[name], rtol=0, atol=1e-6)
    rules = rx.rule_set(trials.problems[0].task).to_frame()["k"]
    assert sorted(rules) == sorted(rx.rule_set(rx.tasks.shj(shj_type)).to_frame()["k"])
    tab.clock.resume()
    assert not cut_at(tab, PHONE)
