/** Writes inline styles, and can put back what they replaced. */
export class BorrowedStyle {
  private readonly style: CSSStyleDeclaration;
  private readonly before: Map<string, string> = new Map();

  constructor(element: HTMLElement, properties: Readonly<Record<string, string>> = {}) {
    this.style = element.style;
    for (const name in properties) this.set(name, properties[name]);
  }

  /** Null gives the property back. */
  set(name: string, value: string | null): void {
    const { style, before } = this;
    if (value !== null && !before.has(name)) before.set(name, style.getPropertyValue(name));
    if (!before.has(name)) return;
    style.setProperty(name, value ?? before.get(name)!);
    if (value === null) before.delete(name);
  }

  restore(): void {
    for (const name of this.before.keys()) this.set(name, null);
  }
}

/** Puts an element's border box at its parent's corner, whatever the page's styles say. */
export const AT_CORNER: Readonly<Record<string, string>> = {
  position: "absolute",
  left: "0",
  top: "0",
  "margin-left": "0",
  "margin-top": "0",
  "box-sizing": "border-box",
};
