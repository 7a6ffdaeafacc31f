import type { ShapeName } from "../scenes/shapes.js";
import { bundleSize } from "./bundle-size.js";
import type { Row } from "./compare.js";
import type { Plan } from "./plan.js";
import { runJob } from "./processes.js";

/** A figure of rect-signals alone, and the most that it should be. */
export interface Limit {
  name: string;
  value: number;
  most: number;
  unit: "x" | " B";
}

const count = (value: number): string => value.toLocaleString("en-US");

async function* scaling(shape: ShapeName, budget: number): AsyncGenerator<Limit> {
  const time = (size: number): Promise<Row[]> =>
    runJob("compare", {
      shape,
      size,
      operations: ["build", "resize"],
      modes: ["unwatched"],
      engines: ["rect-signals"],
      budget,
    });
  // A chain ten times as long must stay within the limit on depth.
  const size = shape === "chain" ? 200 : 10_000;
  const small = await time(size);
  const large = await time(10 * size);
  for (const [index, { operation, times }] of large.entries()) {
    const value = Number(times["rect-signals"]) / Number(small[index]!.times["rect-signals"]);
    yield {
      name: `${shape} ${operation}: ${count(10 * size)} nodes against ${count(size)}`,
      value,
      most: 12,
      unit: "x",
    };
  }
}

export async function* measureLimits({ sections, shapes, budget }: Plan): AsyncGenerator<Limit> {
  if (sections.includes("scaling")) for (const shape of shapes) if (shape !== "hud") yield* scaling(shape, budget);
  if (sections.includes("appends")) {
    const [few, many] = await runJob("appends", { counts: [2000, 20_000], budget: 5 * budget });
    yield { name: "20,000 un-batched appends against 2,000", value: many! / few!, most: 20, unit: "x" };
  }
  if (sections.includes("heap")) {
    const [bytes] = await runJob("heap", undefined);
    yield { name: "heap for a laid-out node with one component", value: bytes!, most: 1000, unit: " B" };
  }
  if (sections.includes("bundle")) {
    yield { name: "core bundle, minified and gzipped", value: await bundleSize(), most: 12_000, unit: " B" };
  }
}
