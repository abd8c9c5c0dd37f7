// What both playgrounds use.

export const stage = document.querySelector(".playground");
export const files = JSON.parse(stage.dataset.files);

/** An element with attributes and children. A function among the attributes is a listener. */
export function element(tag, attributes = {}, ...children) {
  const isDrawn = ["svg", "line", "polyline", "rect", "text"].includes(tag);
  const node = isDrawn
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name, value);
    else node.setAttribute(name, value);
  }
  node.append(...children);
  return node;
}

/** One of the tables that the build has made from the models. */
export async function load(name) {
  try {
    return await (await fetch(files[name])).json();
  } catch (error) {
    stage.replaceChildren("The playground could not be loaded. Try reloading the page.");
    throw error;
  }
}
