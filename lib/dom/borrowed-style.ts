/** Writes inline styles, and can put back what they replaced. */
export class BorrowedStyle {
  private readonly element: HTMLElement;
  private before: Map<string, string> | null = null;

  constructor(element: HTMLElement, properties?: Readonly<Record<string, string>>) {
    this.element = element;
    for (const name in properties) this.set(name, properties[name]);
  }

  /** Null gives the property back. */
  set(name: string, value: string | null): void {
    const { style } = this.element;
    if (value === null && !this.before?.has(name)) return;
    const before = (this.before ??= new Map());
    if (!before.has(name)) before.set(name, style.getPropertyValue(name));
    style.setProperty(name, value ?? before.get(name));
    if (value === null) before.delete(name);
  }

  restore(): void {
    for (const name of this.before?.keys() ?? []) this.set(name, null);
  }
}

/** For properties that the caller writes by itself: what they are now, or null for an element with no inline style. */
export function saveStyle(element: HTMLElement, names: readonly string[]): string[] | null {
  return element.hasAttribute("style") ? names.map((name) => element.style.getPropertyValue(name)) : null;
}

/** Puts back what `saveStyle` gave. Where nothing else has been written, dropping the attribute is quicker. */
export function restoreStyle(element: HTMLElement, names: readonly string[], saved: readonly string[] | null): void {
  const { style } = element;
  if (saved === null && style.length === names.length) element.removeAttribute("style");
  else names.forEach((name, i) => style.setProperty(name, saved?.[i] ?? ""));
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
