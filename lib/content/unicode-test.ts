/**
 * Tests text against a pattern that is compiled on first use. V8 looks up the Unicode properties of a literal as it
 * loads the module, which for ours adds over a millisecond to every import.
 */
export function unicodeTest(source: string): (text: string) => boolean {
  let pattern: RegExp | undefined;
  return (text) => (pattern ??= new RegExp(source, "u")).test(text);
}
