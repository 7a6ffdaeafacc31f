import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { examplesOf, pages, repository } from "./support/docs.js";

// Each `ts` or `tsx` block runs as a module of its own, with every `expression; // => value` line asserted.
// A block marked `ts browser` needs a page, and is left to the browser tests.

const HEADER = `import { expect as expectInDocs } from "vitest"; const checkInDocs = (a, b) => expectInDocs(a).toEqual(b);`;

describe.each(pages)("$page", ({ page, text }) => {
  test("links only to files that exist", () => {
    const links = [...text.matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g)].map(([, target]) => target);
    expect(links.filter((target) => !existsSync(join(repository, dirname(page), target)))).toEqual([]);
  });

  for (const { line, write } of examplesOf({ page, text }, "", HEADER)) {
    test(`the example at line ${line} runs`, async () => {
      await expect(import(join(repository, write()))).resolves.toBeDefined();
    });
  }
});
