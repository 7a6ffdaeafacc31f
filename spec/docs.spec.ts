import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { examplesOf, pages, repository } from "./support/docs.js";

// Each `ts` or `tsx` block runs as a module of its own, with every `expression; // => value` line asserted.
// A block marked `ts browser` needs a page, and is left to the browser tests.

const HEADER = `import { expect as expectInDocs } from "vitest"; const checkInDocs = (a, b) => expectInDocs(a).toEqual(b);`;

/** A page's headings, as links spell them. */
const headingsOf = (path) =>
  [...readFileSync(path, "utf8").matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

describe.each(pages)("$page", ({ page, text }) => {
  test("links only to files and headings that exist", () => {
    const broken = [...text.matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)]+))?\)/g)].filter(([, target, heading]) => {
      const path = join(repository, target ? join(dirname(page), target) : page);
      return !existsSync(path) || (heading && !headingsOf(path).includes(heading));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });

  for (const { line, write } of examplesOf({ page, text }, "", HEADER)) {
    test(`the example at line ${line} runs`, async () => {
      await expect(import(join(repository, write()))).resolves.toBeDefined();
    });
  }
});
