import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import { type Comparison, type Row, compare } from "./compare.js";
import type { Feature, FeatureRow } from "./feature.js";
import { medianTime } from "./time.js";

/** What a process of the suite can be asked to do. Each job yields its results one by one. */
const jobs = {
  compare: (comparison: Comparison): AsyncGenerator<Row> => compare(comparison),

  async *heap(): AsyncGenerator<number> {
    yield (await import("./costs.js")).heapPerNode();
  },

  async *appends({ counts, budget }: { counts: number[]; budget: number }): AsyncGenerator<number> {
    const { appendTime } = await import("./costs.js");
    for (const count of counts) yield appendTime(count, budget);
  },

  async *feature({ file, budget }: { file: string; budget: number }): AsyncGenerator<FeatureRow> {
    const { default: rows } = (await import(pathToFileURL(file).href)) as { default: Feature };
    for (const [name, setUp] of Object.entries(rows)) {
      yield { feature: basename(file, ".js"), name, time: medianTime(setUp(), budget) };
    }
  },
};
export type Jobs = typeof jobs;

const [name, input] = JSON.parse(process.argv[2]!) as [keyof Jobs, never];
for await (const result of jobs[name](input)) {
  const readerGone = await new Promise((sent) => process.send!(result, sent));
  if (readerGone) break;
}
