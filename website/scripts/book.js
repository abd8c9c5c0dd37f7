// What every page does: sliders, figures that enlarge, and fitting wide things to the screen.

const SMALLEST_SCALE = 0.5;
const LONGEST_UNBROKEN_CODE = 20;
// Two or more lines together, none of which ends like a sentence or a heading.
const ALIGNED_LINES = /^.*[^\n.:](\n.*[^\n.:]$)+/gm;
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const overflows = (box) => box.scrollWidth > box.clientWidth + 1;

function connectSliders(figure, image) {
  const frames = figure.dataset.frames.split(" ");
  const sliders = all("input", figure);
  let fetched;
  const fetchFrames = () => (fetched ??= frames.map((src) => Object.assign(new Image(), { src })));
  figure.addEventListener("pointerenter", fetchFrames);
  figure.addEventListener("focusin", fetchFrames);
  figure.addEventListener("input", () => {
    let frame = 0;
    for (const slider of sliders) {
      const stops = JSON.parse(slider.dataset.stops);
      slider.nextElementSibling.textContent = slider.ariaValueText = stops[slider.value];
      frame = frame * stops.length + Number(slider.value);
    }
    image.src = frames[frame];
    figure.dataset.state = image.complete ? "" : "loading";
  });
  image.addEventListener("load", () => (figure.dataset.state = ""));
  image.addEventListener("error", () => (figure.dataset.state = "failed"));
}

function allowEnlarging(figure, image) {
  const button = Object.assign(document.createElement("button"), { className: "enlarge" });
  const show = (isLarge) => {
    figure.classList.toggle("enlarged", isLarge);
    button.textContent = isLarge ? "Close" : "Enlarge";
  };
  const toggle = () => show(!figure.classList.contains("enlarged"));
  button.addEventListener("click", toggle);
  image.addEventListener("click", toggle);
  document.addEventListener("keydown", (event) => event.key === "Escape" && show(false));
  figure.querySelector("figcaption").prepend(button);
  show(false);
}

/** Make the text smaller, down to `least` of its size, until it fits. Returns whether it does. */
function shrink(box, least) {
  box.style.setProperty("--scale", 1);
  for (let scale = 0.95; overflows(box) && scale >= least; scale -= 0.05) {
    box.style.setProperty("--scale", scale);
  }
  return !overflows(box);
}

/** Give each cell its column's heading, for when the rows are stacked as lists. */
function labelCells(table) {
  const headings = [];
  for (const row of table.tHead?.rows ?? []) {
    all("th, td", row)
      .flatMap((cell) => Array(cell.colSpan).fill(cell.innerText.trim()))
      .forEach((text, column) => (headings[column] = `${headings[column] ?? ""} ${text}`.trim()));
  }
  for (const row of all("tbody tr", table)) {
    const spanned = headings.length - row.cells.length; // by an index cell of a row above
    [...row.cells].forEach((cell, place) => (cell.dataset.label = headings[place + spanned] ?? ""));
  }
}

/** A table in plain text, cut between columns into parts that fit. Each repeats the first column. */
function foldColumns(text, width) {
  const lines = text.split("\n");
  const length = Math.max(...lines.map((line) => line.length));
  if (length <= width || !/\S {2}/.test(text)) return text;
  const ink = Array.from({ length }, (_, place) => (lines.some((line) => line[place]?.trim()) ? "x" : " "));
  const ends = [...ink.join("").matchAll(/x+/g)].map((column) => column.index + column[0].length);
  const [first] = ends;
  const parts = [];
  for (let from = first; from < ends.at(-1); ) {
    const fitting = ends.filter((end, i) => end > from && (first + end - from <= width || ends[i - 1] === from));
    const to = fitting.at(-1);
    parts.push(lines.map((line) => (line.slice(0, first).padEnd(first) + line.slice(from, to)).trimEnd()).join("\n"));
    from = to;
  }
  return parts.join("\n\n") || text;
}

function fit() {
  for (const box of all("main .katex-display")) shrink(box, SMALLEST_SCALE);
  for (const box of all("main pre.printed")) {
    box.textContent = box.original ??= box.textContent;
    box.classList.remove("wrapped");
    if (shrink(box, 0.8)) continue;
    box.classList.add("wrapped");
    const width = Math.floor(box.clientWidth / (0.6 * parseFloat(getComputedStyle(box).fontSize))) - 4;
    box.textContent = /^(array\(|\[)/.test(box.original) // no column names its rows
      ? box.original.replace(/(?<=\S) +(?=[,\]])/g, "")
      : box.original.replace(ALIGNED_LINES, (lines) => foldColumns(lines, width));
  }
  for (const box of all("main .result")) {
    box.classList.remove("stacked");
    if (!shrink(box, 0.84)) box.classList.add("stacked");
  }
  document.body.dataset.fitted = innerWidth;
}

for (const figure of all("figure.drawn")) {
  connectSliders(figure, figure.querySelector("img"));
  allowEnlarging(figure, figure.querySelector("img"));
}
for (const line of all("main code.sourceCode > span")) {
  const indent = line.textContent.search(/\S/);
  if (indent > 0) line.style.setProperty("--indent", `${indent}ch`);
}
for (const code of all("main :is(p, li) > code")) {
  code.classList.toggle("unbroken", code.textContent.length <= LONGEST_UNBROKEN_CODE);
}
all("main .result table").forEach(labelCells);

addEventListener("load", async () => {
  await document.fonts.ready;
  fit();
  // Mathematics and fitting have moved things since the browser scrolled to the anchor.
  const [visit] = performance.getEntriesByType("navigation");
  if (visit?.type === "navigate") document.querySelector(":target")?.scrollIntoView({ behavior: "instant" });
  addEventListener("resize", () => document.body.dataset.fitted != innerWidth && fit());
  document.addEventListener("toggle", fit, true);
  document.fonts.addEventListener("loadingdone", fit);
});
