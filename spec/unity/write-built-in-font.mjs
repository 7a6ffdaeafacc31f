// Writes lib/unity/text/liberation-sans.ts: node spec/unity/write-built-in-font.mjs FOLDER, with Liberation 2.1.5 in FOLDER.

import { readFileSync, writeFileSync } from "node:fs";
import { argv } from "node:process";
import { parse } from "opentype.js/dist/opentype.mjs";

/** Latin, Greek, Cyrillic, Hebrew, punctuation and symbols: no phonetics and no polytonic Greek. */
const KEPT = /[ -\u024F\u02C6-\u02DD\u0384-\u05F4\u1E00-\u1EFF\u2000-\u266F\uFB01\uFB02]/;
const escaped = (text) => JSON.stringify(text).replace(/[\p{C}\p{M}\u0590-\u05FF]|(?! )\p{Z}/gu, toEscape);
const toEscape = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

function grouped(entries) {
  const groups = new Map();
  for (const [text, value] of entries) groups.set(value, (groups.get(value) ?? "") + text);
  return `{${[...groups].map(([value, text]) => `"${value}":${escaped(text)}`)}}`;
}

function metrics(style) {
  const font = parse(readFileSync(`${argv[2]}/LiberationSans-${style}.ttf`));
  const glyphs = Object.keys(font.tables.cmap.glyphIndexMap)
    .map((code) => String.fromCodePoint(code))
    .filter((character) => KEPT.test(character))
    .map((character) => [character, font.charToGlyph(character)]);
  const pairs = glyphs.flatMap(([a, left]) =>
    glyphs.map(([b, right]) => [a + b, font.kerningPairs[`${left.index},${right.index}`]]),
  );
  const { ascender, descender, lineGap } = font.tables.hhea;
  const face = JSON.stringify({ unitsPerEm: font.unitsPerEm, ascender, descender, lineGap }).slice(1, -1);
  const advances = grouped(glyphs.map(([character, glyph]) => [character, glyph.advanceWidth]));
  return `// prettier-ignore\nexport const ${style.toUpperCase()} = {\n  ${face},\n  advances: ${advances},\n  kerning: ${grouped(pairs.filter(([, value]) => value))},\n};\n`;
}

const header = `// Written by spec/unity/write-built-in-font.mjs. Each advance lists its characters, and each kerning value its pairs.
// The metrics of Liberation Sans 2.1.5, by Google and Red Hat (SIL Open Font License 1.1).
`;
writeFileSync("lib/unity/text/liberation-sans.ts", [header, metrics("Regular"), metrics("Bold")].join("\n"));
