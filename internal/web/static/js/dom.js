/**
 * Finds an element that the page's template is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, type, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} at ${selector}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {...(Node | string)} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string)} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @param {string} name of a symbol in templates/icons.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#icon-${name}` }));
}

/**
 * Leaves equal text alone, so that a screen reader does not repeat it.
 * @param {string} selector
 * @param {string} text
 */
export function setText(selector, text) {
  const element = find(selector, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Ends the wait of a page's frame, which was laid out unseen while its contents loaded.
 * @param {string} selector
 * @param {boolean} shown false if they could not be had
 */
export function settle(selector, shown) {
  const frame = find(selector, HTMLElement);
  frame.removeAttribute("data-loading");
  frame.hidden = !shown;
}

/**
 * Disables a button without taking the keyboard's focus from it.
 * @param {HTMLButtonElement} button
 * @param {boolean} enabled
 */
export function enable(button, enabled) {
  button.setAttribute("aria-disabled", String(!enabled));
}

/**
 * @param {HTMLButtonElement} button
 * @param {() => void} action runs on a press, unless `enable` has forbidden it
 */
export function onPress(button, action) {
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * @param {HTMLFormElement} form
 * @param {string} name of a field or a group of radio buttons
 */
export function control(form, name) {
  return /** @type {RadioNodeList | HTMLInputElement} */ (form.elements.namedItem(name));
}
