// Each job imports what it needs, so that a cold start finds nothing loaded.
import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { BOX, type Engine, type EngineName, loadEngine } from "../engines/engine.js";
import { type ShapeName, generate } from "../scenes/shapes.js";
import type { Comparison } from "./compare.js";
import type { Feature, FeatureRow } from "./feature.js";
import { type Failure, type Figure, type Row, failure } from "./results.js";

/** Each feature's row runs code that no earlier row has warmed, and much more of it than a rival's loop. */
const FEATURE_WARM_UP = 40;

/** What a process of the suite can be asked to do. Each job yields its results one by one. */
const jobs = {
  async *compare(comparison: Comparison): AsyncGenerator<Row | Failure> {
    yield* (await import("./compare.js")).compare(comparison);
  },

  async *cold({
    engine,
    shape,
    size,
    bundle,
  }: {
    engine: EngineName;
    bundle?: string;
    shape: ShapeName;
    size: number;
  }): AsyncGenerator<{ time: number; numbers: number[] }> {
    const scene = generate(shape, size);
    const results = new Float64Array(scene.nodes.length * BOX);
    const started = performance.now();
    (await (bundle === undefined ? loadEngine(engine) : (import(bundle) as Promise<Engine>))).builder(scene)({
      results,
      mode: "read",
    });
    yield { time: performance.now() - started, numbers: [...results] };
  },

  async *heap(read: boolean): AsyncGenerator<number> {
    yield (await import("./costs.js")).heapPerNode(read);
  },

  async *appends({ counts, budget }: { counts: number[]; budget: number }): AsyncGenerator<number> {
    const { appendTime } = await import("./costs.js");
    for (const count of counts) yield appendTime(count, budget);
  },

  async *hits(): AsyncGenerator<Figure> {
    yield* (await import("./hit-counts.js")).hitCounts();
  },

  async *feature({
    file,
    words,
    budget,
  }: {
    file: string;
    words: string;
    budget: number;
  }): AsyncGenerator<FeatureRow | Failure> {
    const { medianTime } = await import("./time.js");
    const { default: rows } = (await import(pathToFileURL(file).href)) as { default: Feature };
    const feature = basename(file, ".js");
    for (const [name, setUp] of Object.entries(rows)) {
      try {
        if (name.includes(words)) yield { feature, name, time: medianTime(setUp(), budget, FEATURE_WARM_UP) };
      } catch (error) {
        yield failure(`${feature}: ${name}`, error);
      }
    }
  },
};
export type Jobs = typeof jobs;

const [name, input] = JSON.parse(process.argv[2]!) as [keyof Jobs, never];
for await (const result of jobs[name](input)) {
  const readerGone = await new Promise((sent) => process.send!(result, sent));
  if (readerGone) break;
}
// A feature may leave a timer running, as Pixi's ticker does.
process.exit();
