// Keyed DOM diffing. A panel builds what it wants to show, and `render` patches the page to match, keeping each
// node that it can. So a control keeps its focus, its press and its open list, whatever else changes.

/** @typedef {(event: any) => unknown} Handler */
/** @typedef {Record<string, string | number | boolean | null | undefined | Handler>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/** @type {WeakMap<Element, Record<string, Handler>>} */
const handlers = new WeakMap();

/** @this {Element} @param {Event} event */
function dispatch(event) {
  handlers.get(this)?.[event.type]?.(event);
}

/** @param {Element} element @param {Record<string, Handler>} byType */
function listen(element, byType = {}) {
  handlers.set(element, byType);
  for (const type of Object.keys(byType)) element.addEventListener(type, dispatch);
}

/** Strings become text nodes, so nothing that a person typed is ever read as markup. @param {Child[]} children */
const nodesOf = (children) =>
  children.flatMap((child) => (!child ? [] : typeof child === "string" ? new Text(child) : child));

/** @template {Element} E @param {E} element @param {Attributes} attributes @param {Child[]} children */
function built(element, attributes, children) {
  /** @type {Record<string, Handler>} */
  const byType = {};
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") byType[name.slice("on".length)] = value;
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : `${value}`);
  }
  listen(element, byType);
  element.append(...nodesOf(children));
  return element;
}

/** Give every control a `data-key` or an `id`, so that it is never taken for its neighbour.
 * @template {keyof HTMLElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export function html(tag, attributes = {}, ...children) {
  return built(document.createElement(tag), attributes, children);
}

/** @template {keyof SVGElementTagNameMap} K @param {K} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return built(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Nodes of one identity pair up in their order. @param {Node} node */
const identity = (node) =>
  node instanceof Element ? `${node.nodeName} ${node.getAttribute("data-key") ?? node.id}` : node.nodeName;

/** @param {HTMLElement | SVGElement} kept @param {HTMLElement | SVGElement} wanted */
function update(kept, wanted) {
  for (const name of kept.getAttributeNames()) if (!wanted.hasAttribute(name)) kept.removeAttribute(name);
  for (const { name, value } of wanted.attributes) {
    if (kept.getAttribute(name) === value) continue;
    // The content security policy allows styles that a script sets, but no style attribute.
    if (name === "style") kept.style.cssText = value;
    else kept.setAttribute(name, value);
  }
  listen(kept, handlers.get(wanted));
  if (kept instanceof HTMLInputElement) kept.checked = wanted.hasAttribute("checked");
  const chosen = wanted instanceof HTMLSelectElement ? wanted.value : "";
  render(kept, ...wanted.childNodes);
  if (kept instanceof HTMLSelectElement && kept.value !== chosen) kept.value = chosen;
}

/** Make a container hold what these new nodes show. @param {Element} container @param {Child[]} children */
export function render(container, ...children) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of [...container.childNodes].reverse()) {
    const same = spare.get(identity(node)) ?? [];
    spare.set(identity(node), same);
    same.push(node);
  }
  const nodes = nodesOf(children).map((wanted) => {
    const kept = spare.get(identity(wanted))?.pop();
    if (kept instanceof Element)
      update(/** @type {HTMLElement} */ (kept), /** @type {HTMLElement} */ (wanted));
    else if (kept && kept.nodeValue !== wanted.nodeValue) kept.nodeValue = wanted.nodeValue;
    return kept ?? wanted;
  });
  for (const node of [...spare.values()].flat()) node.remove();

  // A node that moves loses its focus, so only those that are out of order do, and get it back.
  const focused = document.activeElement;
  let next = container.firstChild;
  for (const node of nodes) {
    if (node === next) next = next.nextSibling;
    else container.insertBefore(node, next);
  }
  if (focused !== document.activeElement && focused instanceof HTMLElement)
    focused.focus({ preventScroll: true });
}
