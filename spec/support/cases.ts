import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { fromJSON, listNodes, MeasuredElement } from "rect-signals";

/** The suite's stand-in for wrapping text. */
export const components = {
  Wrap: ({ length, lineHeight }) =>
    new MeasuredElement({
      minWidth: () => 0,
      minHeight: () => 0,
      preferredWidth: () => length,
      preferredHeight: (width) => lineHeight * Math.max(1, Math.ceil(length / Math.max(width, 1) - 1e-6)),
    }),
};

export const load = (scene) => fromJSON(scene, { components });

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
