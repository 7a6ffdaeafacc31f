import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

export const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(repository, "docs")).map((name) => `docs/${name}`),
]
  .filter((page) => page.endsWith(".md"))
  .map((page) => ({ page, text: readFileSync(join(repository, page), "utf8") }));

/**
 * A page's `ts` and `tsx` blocks that have this mark after the language. `write` saves one as a module and returns its
 * path from the repository's root. Each `expression; // => value` line becomes `checkInDocs(expression, value)`,
 * which `header` defines. Blocks marked `continued` run as part of the example before them.
 */
export function examplesOf({ page, text }, mark, header) {
  const block = new RegExp(`^\`\`\`(tsx?)${mark}\\n(.*?)^\`\`\`$`, "gms");
  return [...text.matchAll(block)].map((match) => {
    const line = text.slice(0, match.index).split("\n").length;
    const [untilNext] = text.slice(match.index + match[0].length).split(/^```tsx?(?: browser)?$/m);
    const sequels = [...untilNext.matchAll(/^```tsx? continued\n(.*?)^```$/gms)].map(([, code]) => code);
    const path = `spec/.docs/${page.replace(/\W/g, "-")}-${line}.${match[1]}`;
    const write = () => {
      mkdirSync(dirname(join(repository, path)), { recursive: true });
      const code = [match[2], ...sequels].join("").replace(/^(\s*)(.+); \/\/ => (.+)$/gm, "$1checkInDocs($2, $3);");
      writeFileSync(join(repository, path), `${header} ${code}`);
      return path;
    };
    return { page, line, write };
  });
}
