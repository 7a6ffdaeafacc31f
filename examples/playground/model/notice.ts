import { signal } from "@preact/signals";

export interface Line {
  readonly text: string;
  /** Lines of one group are folded under its name. */
  readonly group?: string;
  /** What a click on it does. */
  follow?(): void;
}

export interface Notice {
  /** A list stays until it is dismissed. The others go at the next edit. */
  readonly kind: "error" | "info" | "list";
  readonly title: string;
  /** Called as it is drawn, so it may follow signals. */
  lines(): readonly Line[];
}

export const notice = signal<Notice | null>(null);

export function tell(title: string, ...texts: string[]): void {
  notice.value = { kind: "info", title, lines: () => texts.map((text) => ({ text })) };
}

export function showError(title: string, error: unknown): void {
  const text = error instanceof Error ? error.message : String(error);
  notice.value = { kind: "error", title, lines: () => [{ text }] };
}

/** The library refuses a bad edit before it changes anything, so there is nothing to do but say why. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    showError("That edit was refused", error);
  }
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
