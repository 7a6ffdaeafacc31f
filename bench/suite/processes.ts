import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import type { Jobs } from "./worker.js";

export const benchDirectory = fileURLToPath(new URL("..", import.meta.url));
const outdir = join(benchDirectory, "dist");

export const featureNames = readdirSync(join(benchDirectory, "features")).map((file) => basename(file, ".ts"));

export function featureFile(name: string): string {
  return join(outdir, "features", `${name}.js`);
}

/** Timed code runs in plain Node, not through tsx, which wraps every named closure in a call that keeps its name. */
export async function compileWorker(features: readonly string[]): Promise<void> {
  rmSync(outdir, { recursive: true, force: true });
  await build({
    absWorkingDir: benchDirectory,
    entryPoints: ["suite/worker.ts", ...features.map((name) => `features/${name}.ts`)],
    outbase: ".",
    outdir,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}

type Result<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends AsyncGenerator<infer T> ? T : never;

/** Runs a job in a new process, so that no scene inherits another's compiled code, heap or WebAssembly memory. */
export async function runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  onResult?: (result: Result<Name>) => void,
): Promise<Result<Name>[]> {
  const results: Result<Name>[] = [];
  const child = fork(join(outdir, "suite/worker.js"), [JSON.stringify([name, input])], { execArgv: ["--expose-gc"] });
  child.on("message", (message) => {
    results.push(message as Result<Name>);
    onResult?.(message as Result<Name>);
  });
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`The ${name} job failed, with the error above.`);
  return results;
}
