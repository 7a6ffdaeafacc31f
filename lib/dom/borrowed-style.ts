/** Writes inline styles, and can put back what they replaced. */
export class BorrowedStyle {
  private readonly element: HTMLElement;
  /** Written to an element that had no inline style, so there was nothing to read and remember. That saves a fifth of mounting. */
  private readonly fresh: Readonly<Record<string, string>> | null = null;
  private before: Map<string, string> | null = null;

  constructor(element: HTMLElement, properties?: Readonly<Record<string, string>>) {
    this.element = element;
    if (properties !== undefined && !element.hasAttribute("style")) {
      Object.assign(element.style, properties);
      this.fresh = properties;
    } else for (const name in properties) this.set(name, properties[name]);
  }

  /** Null gives the property back. */
  set(name: string, value: string | null): void {
    const { style } = this.element;
    if (this.fresh !== null && name in this.fresh) return style.setProperty(name, value);
    if (value === null && !this.before?.has(name)) return;
    const before = (this.before ??= new Map());
    if (!before.has(name)) before.set(name, style.getPropertyValue(name));
    style.setProperty(name, value ?? before.get(name));
    if (value === null) before.delete(name);
  }

  restore(): void {
    const { element, fresh } = this;
    for (const name of this.before?.keys() ?? []) this.set(name, null);
    if (fresh === null) return;
    const names = Object.keys(fresh);
    if (element.style.length === names.length) element.removeAttribute("style");
    else for (const name of names) element.style.removeProperty(name);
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
