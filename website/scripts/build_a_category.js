// A cube of eight buttons, and the curves that the build has tabulated for each structure.

import { element, load, stage } from "./playground.js";

const { errors, types, opening } = await load("structures");
const HIGHEST_ERROR = 0.6;
let structure = opening;

const code = (place) => place.toString(2).padStart(3, "0");

/** A stimulus's place in the picture of the cube, in percent. */
function corner(place) {
  const [across, up, back] = [...code(place)].map(Number);
  return [12 + 52 * across + 24 * back, 88 - 54 * up - 22 * back];
}

function edge(from, to) {
  const [[x1, y1], [x2, y2]] = [corner(from), corner(to)];
  return element("line", { x1, y1, x2, y2 });
}

function move(place) {
  show([...structure].with(place, structure[place] === "A" ? "B" : "A").join(""));
}

function chart(curves) {
  const x = (block) => 46 + (block - 1) * 20;
  const y = (error) => 200 - (error / HIGHEST_ERROR) * 190;
  const label = (text, x, y, more) => element("text", { x, y, "text-anchor": "middle", ...more }, text);
  return element(
    "svg",
    { viewBox: "0 0 360 240", role: "img", "aria-label": "Each model's errors, block by block" },
    ...[0, 0.2, 0.4, 0.6].flatMap((error) => [
      element("line", { x1: x(1), x2: x(16), y1: y(error), y2: y(error) }),
      label(error, 30, y(error) + 4),
    ]),
    ...[1, 4, 8, 12, 16].map((block) => label(block, x(block), 218)),
    label("block", x(8.5), 236),
    label("P(error)", -y(0.3), 11, { transform: "rotate(-90)" }),
    ...Object.values(curves).map((curve, index) =>
      element("polyline", {
        class: `series-${index}`,
        points: curve.map((error, block) => [x(block + 1), y(error)]).join(" "),
      }),
    ),
  );
}

function key([model, curve], index) {
  const total = 8 * curve.reduce((sum, error) => sum + error);
  return element("li", { class: `series-${index}` }, `${model}: ${total.toFixed(1)} errors in all`);
}

function show(chosen) {
  structure = chosen;
  stimuli.forEach((button, place) => {
    button.textContent = `${code(place)} ${structure[place]}`;
    button.ariaPressed = structure[place] === "A";
  });
  presets.forEach((button) => (button.ariaPressed = button.value === structure));
  plot.replaceChildren(chart(errors[structure]));
  legend.replaceChildren(...Object.entries(errors[structure]).map(key));
}

const places = [...Array(8).keys()];
const stimuli = places.map((place) => {
  const [left, top] = corner(place);
  return element("button", { style: `left: ${left}%; top: ${top}%`, click: () => move(place) });
});
const presets = Object.entries(types).map(([name, value]) =>
  element("button", { value, "aria-label": `Type ${name}`, click: () => show(value) }, name),
);
const edges = places.flatMap((from) => [1, 2, 4].filter((bit) => !(from & bit)).map((bit) => edge(from, from | bit)));
const plot = element("div", { class: "curves" });
const legend = element("ul", { class: "legend", "aria-live": "polite" });

stage.replaceChildren(
  element("div", { class: "choices" }, "Type", ...presets),
  element(
    "div",
    { class: "panels" },
    element("div", { class: "cube" }, element("svg", { viewBox: "0 0 100 100" }, ...edges), ...stimuli),
    element("div", {}, plot, legend),
  ),
);
show(structure);
