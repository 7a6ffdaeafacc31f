// The benchmark suite. `npm run bench -- --help` lists the options; docs/performance.md states the method.
import { publish, readPage } from "./report/publish.js";
import { ranked } from "./report/speedup.js";
import { comparisonTable, featureTable, limitTable, printer, summary } from "./report/tables.js";
import type { Row } from "./suite/compare.js";
import type { FeatureRow } from "./suite/feature.js";
import { type Limit, measureLimits } from "./suite/limits.js";
import { type Plan, planOf, usage } from "./suite/plan.js";
import { compileWorker, featureFile, runJob } from "./suite/processes.js";

const WORST_ROWS = 15;

async function run(plan: Plan): Promise<void> {
  const { sections, budget } = plan;
  const featureNames = sections.includes("features") ? plan.features : [];
  // A page with no place for the results should fail now, not after minutes of timing.
  if (plan.write) readPage();
  await compileWorker(featureNames);

  const rows: Row[] = [];
  for (const comparison of sections.includes("compare") ? plan.comparisons : []) {
    rows.push(...(await runJob("compare", comparison, printer(comparisonTable))));
  }

  const limits: Limit[] = [];
  const printLimit = printer(limitTable);
  for await (const limit of measureLimits(plan)) {
    limits.push(limit);
    printLimit(limit);
  }

  const features: FeatureRow[] = [];
  const printFeature = printer(featureTable);
  for (const name of featureNames) {
    features.push(...(await runJob("feature", { file: featureFile(name), budget }, printFeature)));
  }

  const worstFirst = ranked(rows).map(({ row }) => row);
  if (worstFirst.length > WORST_ROWS) {
    console.log("\nThe worst rows:");
    worstFirst.slice(0, WORST_ROWS).forEach(printer(comparisonTable));
  }
  if (worstFirst.length > 0) console.log(`\n${summary(rows)}`);
  if (plan.write) await publish(rows, limits, features);
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

try {
  const plan = planOf(process.argv.slice(2));
  if (plan.help) console.log(usage);
  else await run(plan);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
