import { LayoutError } from "../index.js";

export const MAX_CHARACTERS = 256 * 2 ** 20;

export function tooLarge(limit: string): LayoutError {
  return new LayoutError(
    "unity-too-large",
    `The file expands past the limit of ${limit}. Import its parts one by one.`,
  );
}
