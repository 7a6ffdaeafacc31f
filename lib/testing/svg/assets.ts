import { element, type Attributes } from "./markup.js";

/** Two rounds of FNV-1a with different primes, which is wide enough that ids in one page do not meet. */
function hashOf(text: string): string {
  let [low, high] = [0x811c9dc5, 0x811c9dc5];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(i), 0x5bd1e995);
  }
  return `r${(low >>> 0).toString(36)}-${(high >>> 0).toString(36)}`;
}

/**
 * The textures, fonts, tints and clips that pictures refer to, each kept once. An id is made from what it names, so
 * pictures that were drawn apart can share a page.
 */
export class SvgAssets {
  private readonly ids: Map<string, string> = new Map();
  private readonly markup: string[] = [];

  /** The id of what `key` stands for. `write` gives its markup, the first time. */
  idOf(key: string, write: (id: string) => string): string {
    let id = this.ids.get(key);
    if (id === undefined) {
      this.ids.set(key, (id = hashOf(key)));
      this.markup.push(write(id));
    }
    return id;
  }

  /** Defines an element, and returns the `url()` that refers to it. */
  urlOf(name: string, attributes: Attributes, content: string): string {
    return `url(#${this.idOf(element(name, attributes, content), (id) => element(name, { id, ...attributes }, content))})`;
  }

  toDefs(): string {
    return this.markup.length === 0 ? "" : element("defs", {}, this.markup.join("\n"));
  }

  /** For an HTML page whose pictures share these. It takes no room, but must not be under `display: none`. */
  toSvg(): string {
    return element("svg", { width: 0, height: 0, "aria-hidden": "true" }, this.toDefs());
  }
}
