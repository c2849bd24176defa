// Elements from data. A string only ever becomes a text node or an attribute, never markup.

let lastId = 0;

export const newId = () => `id-${++lastId}`;

/** `el("p.note", {lang: "ru", onclick}, "text", child, [more])`. Absent and false values are left out. */
export function el(selector, ...content) {
  return build((tag) => document.createElement(tag), selector, content);
}

export function svg(selector, ...content) {
  return build((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag), selector, content);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
  return node;
}

export const joined = (items, separator = ", ") => items.map((item, index) => (index ? [separator, item] : item));

/** A titled section, or nothing where it would be empty. */
export function section(title, ...content) {
  const present = content.flat(Infinity).filter(Boolean);
  return present.length > 0 && el("section.part", el("h2", title), present);
}

export function bullets(items, attributes = {}) {
  return (
    items?.length > 0 &&
    el(
      "ul.bullets",
      attributes,
      items.map((item) => el("li", item)),
    )
  );
}

export const button = (label, onclick, attributes = {}) =>
  el("button", { type: "button", onclick, ...attributes }, label);

export const tag = (label, tone = "plain") => el(`span.tag.${tone}`, label);

export function labelled(label, control) {
  const input = control.matches("input, select, textarea") ? control : control.querySelector("input, textarea");
  input.id ||= newId();
  return el("div.field", el("label", { for: input.id }, label), control);
}

/** `pairs` are of a term and its description; those with no description are left out. */
export function facts(pairs) {
  const known = pairs.filter(([, value]) => value === 0 || (value && value.length !== 0));
  return (
    known.length > 0 &&
    el(
      "dl.facts",
      known.map(([term, value]) => el("div", el("dt", term), el("dd", value))),
    )
  );
}

/** Its content is built when it is first opened, by the reader or by `unfold()`. */
export function disclosure(label, build, attributes = {}) {
  const details = el("details", attributes, el("summary", label));
  const follow = () => details.open && details.children.length === 1 && details.append(el("div", build()));
  details.addEventListener("toggle", follow);
  details.unfold = () => {
    details.open = true;
    follow();
  };
  return details;
}

export function focusOn(node) {
  if (!node.matches("a, button, input, select, textarea, summary")) node.tabIndex = -1;
  node.focus({ preventScroll: true });
}

export function announce(message) {
  document.getElementById("announcer").textContent = message;
}

function build(create, selector, content) {
  const [name, ...classes] = selector.split(".");
  const node = create(name);
  const attributes = content[0]?.constructor === Object ? content.shift() : {};
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  if (classes.length) node.classList.add(...classes);
  return fill(node, content);
}
