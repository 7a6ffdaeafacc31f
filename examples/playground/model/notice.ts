import { signal } from "@preact/signals";

export interface Notice {
  readonly kind: "error" | "warning";
  readonly title: string;
  readonly lines: readonly string[];
}

export const notice = signal<Notice | null>(null);

export function showError(title: string, error: unknown): void {
  notice.value = { kind: "error", title, lines: [error instanceof Error ? error.message : String(error)] };
}

/** The library refuses a bad edit before it changes anything, so there is nothing to do but say why. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    showError("That edit was refused", error);
  }
}
