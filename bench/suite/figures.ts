import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { ShapeName } from "../scenes/shapes.js";
import { benchDirectory, runJob } from "./processes.js";
import { type Figure, isFailure } from "./results.js";

const count = (value: number): string => value.toLocaleString("en-US");

const bundles = {
  "core bundle": `export { RectTransform, LayoutElement, ContentSizeFitter, HorizontalLayoutGroup, VerticalLayoutGroup, GridLayoutGroup } from "../dist/index.js";`,
  "bundle of React's Canvas and Rect": `export { Canvas, Rect } from "../dist/react.js";`,
};

/** The bytes, minified and gzipped, that these names add to an application that has signals and React already. */
export async function* bundleSizes(): AsyncGenerator<Figure> {
  for (const [figure, contents] of Object.entries(bundles)) {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: benchDirectory },
      external: ["@preact/signals-core", "react", "react-dom"],
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
      logLevel: "error",
    });
    yield { figure, value: gzipSync(outputFiles[0]!.contents, { level: 9 }).length, unit: " B" };
  }
}

export async function* heap(signal: AbortSignal): AsyncGenerator<Figure> {
  for (const read of [false, true]) {
    const figure = read ? "heap for a node whose layoutRect has been read" : "heap for a node";
    for await (const value of runJob("heap", read, signal)) yield { figure, value, unit: " B" };
  }
}

/** How much longer ten times the nodes take, through `followTree`. Linear work gives 10. */
export async function* scaling(
  shape: ShapeName,
  size: number,
  budget: number,
  signal: AbortSignal,
): AsyncGenerator<Figure> {
  const small = new Map<string, number>();
  const work = {
    shape,
    operations: ["build", "resize"],
    modes: ["followTree"],
    engines: ["rect-signals"],
    budget,
  } as const;
  for (const nodes of [size, 10 * size]) {
    for await (const row of runJob("compare", { ...work, size: nodes }, signal)) {
      if (isFailure(row)) throw new Error(row.reason);
      const time = Number(row.times["rect-signals"]);
      const figure = `${shape} ${row.operation}, time for ${count(nodes)} nodes over ${count(size)}`;
      if (nodes === size) small.set(row.operation, time);
      else yield { figure, value: time / small.get(row.operation)!, unit: "x" };
    }
  }
}

export async function* appends(budget: number, signal: AbortSignal): AsyncGenerator<Figure> {
  const times: number[] = [];
  for await (const time of runJob("appends", { counts: [2000, 20_000], budget }, signal)) times.push(time);
  yield { figure: "unbatched appends, time for 20,000 over 2,000", value: times[1]! / times[0]!, unit: "x" };
}
