import { BOX, type EngineName } from "../engines/engine.js";
import { middle } from "../scenes/scene.js";
import type { ShapeName } from "../scenes/shapes.js";
import { agreement } from "./agreement.js";
import { bundleEngine, runJob } from "./processes.js";
import type { ColdStart, Row } from "./results.js";

export const coldScenes: readonly { shape: ShapeName; size: number }[] = [
  { shape: "hud", size: 120 },
  { shape: "list", size: 1000 },
  { shape: "list", size: 10_000 },
];

/** The median time to import an engine, build a scene and read it, in `runs` fresh processes for each engine by turns. */
export async function* coldStart(
  scene: (typeof coldScenes)[number],
  operation: ColdStart,
  engines: readonly EngineName[],
  runs: number,
  signal: AbortSignal,
): AsyncGenerator<Row> {
  const samples = new Map(engines.map((engine) => [engine, [] as number[]]));
  const bundles = operation === "cold start" ? [] : await Promise.all(engines.map(bundleEngine));
  const verify = agreement();
  let nodes = 0;
  for (let run = 0; run < runs; run++) {
    for (const [engine, times] of samples) {
      const bundle = bundles[engines.indexOf(engine)];
      for await (const { time, numbers } of runJob("cold", { engine, bundle, ...scene }, signal)) {
        verify(engine, numbers);
        times.push(time);
        nodes = numbers.length / BOX;
      }
    }
  }
  const medians = [...samples].map(([engine, times]) => [engine, middle(times.sort((a, b) => a - b))]);
  yield { shape: scene.shape, nodes, operation, mode: "read", times: Object.fromEntries(medians) };
}
