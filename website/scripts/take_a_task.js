// An experiment, and the posterior over rules from the hidden states that the build has listed.
// The model treats features, their values and the labels alike, so each session shuffles them.

import { posterior } from "./forward_backward.js";
import { element, files, load, stage } from "./playground.js";

const FEEDBACK_MILLISECONDS = 700;
const LABELS = ["A", "B"];
let session;

const coin = () => Number(Math.random() < 0.5);

async function start(type) {
  const mine = (session = { type, responses: [], isOpen: false });
  presets.forEach((button) => (button.ariaPressed = button.value === type));
  screen.replaceChildren("Loading…");
  mine.task = await load(type);
  if (session !== mine) return;
  const roles = Object.keys(mine.task.features).map((name) => ({ name, flip: coin(), rank: Math.random() }));
  Object.assign(session, { roles: roles.sort((a, b) => a.rank - b.rank), swap: coin() });
  screen.replaceChildren(counter, stimulus, message, element("div", { class: "choices" }, ...answers, finish), keys);
  message.textContent = "Take a guess.";
  showTrial();
}

/** A trial's features by name, and its category. */
function trialAt(index) {
  const { task, roles, swap } = session;
  const item = task.order[index];
  const values = roles.map(({ name, flip }, role) => [name, task.features[name][task.codes[item][role] ^ flip]]);
  return { ...Object.fromEntries(values), category: LABELS[task.categories[item] ^ swap] };
}

const wereRight = () => session.responses.map((response, index) => response === trialAt(index).category);

function showTrial() {
  const { responses, task } = session;
  const { shape, size, colour } = trialAt(responses.length);
  counter.textContent = `Trial ${responses.length + 1} of at most ${task.order.length}`;
  stimulus.className = `stimulus ${size} ${colour} ${shape}`;
  stimulus.ariaLabel = `${size} ${colour} ${shape}`;
  finish.disabled = responses.length < task.codes.length;
  session.isOpen = true;
}

function respond(response) {
  if (!session.isOpen) return; // the figure stays while its feedback is shown
  const mine = session;
  const { category } = trialAt(mine.responses.length);
  mine.isOpen = false;
  mine.responses.push(response);
  message.textContent = `${response === category ? "Right" : "Wrong"}: it is ${category}.`;
  mine.timer = setTimeout(() => {
    if (session !== mine) return;
    const { criterion, order } = mine.task;
    const hasLearnt = wereRight().slice(-criterion).filter(Boolean).length === criterion;
    message.textContent = "";
    if (hasLearnt || mine.responses.length === order.length) end();
    else showTrial();
  }, FEEDBACK_MILLISECONDS);
}

/** Pairs of a rule's name and its probability on each trial. */
function rulePosterior() {
  const { task, roles, swap, responses } = session;
  const entry = (trial, state) => task.steps[task.order[trial]][state];
  const likelihood = (trial, state) => {
    const saysSecond = entry(trial, state)[0];
    return responses[trial] === LABELS[1 ^ swap] ? saysSecond : 1 - saysSecond;
  };
  const states = posterior(responses.length, task.start, (trial, state) => entry(trial, state)[1], likelihood);
  const rows = task.rules.map((used) => {
    const names = Object.keys(task.features).filter((name) => used.some((role) => roles[role].name === name));
    return [names.join(" & ") || "none", responses.map(() => 0)];
  });
  states.forEach((chances, trial) => chances.forEach((p, state) => (rows[task.ruleOf[state]][1][trial] += p)));
  return rows;
}

function csv() {
  const features = Object.keys(session.task.features);
  const header = ["participant", "condition", "trial", ...features, "category", "response", "feedback", "score"];
  const rows = session.responses.map((response, index) => {
    const trial = trialAt(index);
    const values = features.map((name) => trial[name]);
    return ["you", `Type ${session.type}`, index + 1, ...values, trial.category, response, "True", "True"];
  });
  return [header, ...rows].map((row) => `${row.join(",")}\n`).join("");
}

function strip(name, strengths, kind) {
  const cells = strengths.map((p, trial) =>
    element("i", { style: `opacity: ${+p}`, title: `Trial ${trial + 1}: ${(+p).toFixed(2)}`, "data-p": +p }),
  );
  return [element("span", {}, name), element("div", { class: `strip ${kind}`, "data-name": name }, ...cells)];
}

function end() {
  clearTimeout(session.timer);
  session.isOpen = false;
  const [rows, right] = [rulePosterior(), wereRight()];
  const [rule, chances] = rows.reduce((best, row) => (row[1].at(-1) > best[1].at(-1) ? row : best));
  const held = rule === "none" ? "no rule" : `a rule on ${rule}`;
  const verdict = element(
    "p",
    { class: "verdict", tabindex: -1 },
    `After ${right.length} trials you most likely had ${held} (probability ${chances.at(-1).toFixed(2)}).`,
  );
  const href = URL.createObjectURL(new Blob([csv()], { type: "text/csv" }));
  screen.replaceChildren(
    verdict,
    element(
      "div",
      { class: "strips", role: "img", "aria-label": "The probability of each rule on each trial" },
      ...strip("correct", right, "correct"),
      ...strip("error", right.map((was) => !was), "error"),
      ...rows.flatMap(([name, chances]) => strip(name, chances, "rule")),
      element("span"),
      element("div", { class: "axis" }, ...["1", "trial", right.length].map((text) => element("span", {}, text))),
    ),
    element("p", { class: "hint" }, "The stronger the blue, the more probable that rule was on that trial."),
    element(
      "div",
      { class: "choices" },
      element("a", { href, download: "my_trials.csv" }, "Save your trials (CSV)"),
      element("button", { click: () => start(session.type) }, "Start again"),
    ),
  );
  verdict.focus({ preventScroll: true });
}

const presets = Object.keys(files).map((type) =>
  element("button", { value: type, "aria-label": `Type ${type}`, click: () => start(type) }, type),
);
const answers = LABELS.map((label) => element("button", { class: "answer", click: () => respond(label) }, label));
const finish = element("button", { click: end }, "Finish");
const counter = element("p", { class: "counter" });
const stimulus = element("div", { role: "img", "aria-live": "polite" });
const message = element("p", { class: "message", "aria-live": "polite" });
const keys = element("p", { class: "hint" }, "You can also press the A and B keys.");
const screen = element("div", { class: "screen" });

document.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("input, textarea") || event.ctrlKey || event.metaKey || event.altKey;
  const key = event.key.toUpperCase();
  if (LABELS.includes(key) && !isTyping && !event.repeat) respond(key);
});
stage.replaceChildren(element("div", { class: "choices" }, "Type", ...presets), screen);
start(presets[0].value);
