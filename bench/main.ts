// The benchmark suite. `npm run bench -- --help` lists the options; docs/performance.md states the method.
import { publish, readPage } from "./report/publish.js";
import { printResult, printer } from "./report/tables.js";
import { checkTable, checksOf } from "./report/targets.js";
import { type Options, parseOptions, usage } from "./suite/options.js";
import { planOf } from "./suite/plan.js";
import { compileWorker } from "./suite/processes.js";
import { type Result, failure, isFailure } from "./suite/results.js";

async function run(options: Options): Promise<void> {
  // A page with no place for the results should fail now, not after minutes of timing.
  if (options.write) readPage();
  await compileWorker(options.sections.includes("features") ? options.features : []);

  const results: Result[] = [];
  const finished: string[] = [];
  const stopper = new AbortController();
  setTimeout(() => stopper.abort(`The run reached its limit of ${options.limit} s.`), 1000 * options.limit).unref();
  process.once("SIGINT", () => stopper.abort("The run was interrupted."));
  const { signal } = stopper;

  for (const task of planOf(options)) {
    const keep = (result: Result): void => {
      results.push(result);
      printResult(result);
    };
    try {
      signal.throwIfAborted();
      for await (const result of task.run(signal)) keep(result);
      finished.push(task.name);
    } catch (error) {
      keep(failure(task.name, signal.reason ?? error));
    }
  }

  if (options.whole) checksOf(results).forEach(printer(checkTable));
  if (options.write) await publish(results, finished, options.whole);
  const failures = results.filter(isFailure).length;
  console.log(`\n${results.length - failures} results and ${failures} failures in ${Math.round(process.uptime())} s.`);
  if (failures > 0) process.exitCode = 1;
}

// A reader such as `head` may close the pipe early.
process.stdout.on("error", () => process.exit());

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(usage);
  else await run(options);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
