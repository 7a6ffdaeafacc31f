/** German, Finnish and Russian run about this much longer than English. */
const GROWTH = 0.4;

/** Lengthens each word as a translation would. It repeats the word's own letters, which its font is sure to have. */
export function lengthen(text: string): string {
  return text.replace(/(?:\p{L}\p{M}*)+/gu, (word) => {
    const letters = word.match(/\p{L}\p{M}*/gu)!;
    const extra = (count: number): number => Math.round(count * GROWTH);
    return letters.map((letter, at) => letter.repeat(1 + extra(at + 1) - extra(at))).join("");
  });
}
