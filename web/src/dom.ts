// Text reaches the page only through these, and so is never taken for markup.

export function find<T extends Element>(
  kind: new () => T,
  selector: string,
  root: ParentNode = document,
): T {
  const found = root.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function setText(node: Element, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Sets the text of each element under `root` whose `data-fill` is one of the keys. */
export function fill(root: ParentNode, texts: Record<string, string | number>): void {
  for (const [name, text] of Object.entries(texts)) {
    for (const node of root.querySelectorAll(`[data-fill="${name}"]`)) setText(node, String(text));
  }
}

const shown = new WeakMap<Element, string>();

/** Makes a child for each item, unless the items are what they were the last time. */
export function list<T>(parent: Element, items: T[], make: (item: T, index: number) => Node): void {
  const key = JSON.stringify(items);
  if (shown.get(parent) === key) return;
  shown.set(parent, key);
  parent.replaceChildren(...items.map(make));
}

/** A table's row, whose first cell is its heading. */
export function row(heading: Node | string, ...cells: (Node | string)[]): HTMLTableRowElement {
  const data = cells.map((cell) => element("td", {}, cell));
  return element("tr", {}, element("th", { scope: "row" }, heading), ...data);
}

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([new Uint8Array(bytes)]));
  element("a", { href, download: name }).click();
  setTimeout(URL.revokeObjectURL.bind(URL, href), 60_000);
}
