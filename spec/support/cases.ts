import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { listNodes } from "rect-signals";

export { components, load } from "./load.js";

export const parseLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const readFamily = (name) =>
  parseLines(gunzipSync(readFileSync(new URL(`../conformance/cases/${name}.jsonl.gz`, import.meta.url))).toString());

export const nodesOf = (root) => listNodes(root).map(({ node }) => node);

export const flatCorners = (node) => node.worldCorners.value.flatMap(({ x, y }) => [x, y]);

export const cornersOf = (root) => nodesOf(root).map(flatCorners);
