/** The guid in a `.meta` file's text, by which other files refer to the file beside it. */
export function guidOf(meta: string): string | undefined {
  return /^guid: *(\w+)/m.exec(meta)?.[1];
}
