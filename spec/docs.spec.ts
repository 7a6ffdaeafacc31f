import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";

// Each `ts` or `tsx` block runs as a module of its own, with every `expression; // => value` line asserted.
// A block marked `ts browser` needs a page, and is left to the browser tests.

const repository = fileURLToPath(new URL("..", import.meta.url));
const modules = join(repository, "spec/.docs");
const pages = ["README.md", ...readdirSync(join(repository, "docs")).map((name) => `docs/${name}`)].filter((page) =>
  page.endsWith(".md"),
);

const withAssertions = (code) =>
  `import { expect as expectInDocs } from "vitest"; ` +
  code.replace(/^(\s*)(.+); \/\/ => (.+)$/gm, "$1expectInDocs($2).toEqual($3);");

describe.each(pages)("%s", (page) => {
  const text = readFileSync(join(repository, page), "utf8");

  test("links only to files that exist", () => {
    const links = [...text.matchAll(/\]\((?!\w+:|#)([^)#\s]+)/g)].map(([, target]) => target);
    expect(links.filter((target) => !existsSync(join(repository, dirname(page), target)))).toEqual([]);
  });

  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?)\n(.*?)^```$/gms)) {
    const line = text.slice(0, index).split("\n").length;
    test(`the example at line ${line} runs`, async () => {
      const file = join(modules, `${page.replace(/\W/g, "-")}-${line}.${language}`);
      mkdirSync(modules, { recursive: true });
      writeFileSync(file, withAssertions(code));
      await expect(import(file)).resolves.toBeDefined();
    });
  }
});
