import { fork } from "node:child_process";
import { on } from "node:events";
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
    // For the examples too, whose own would lead to a second copy of the package, in lib/.
    tsconfig: "tsconfig.json",
    outbase: ".",
    outdir,
    bundle: true,
    splitting: true,
    packages: "external",
    platform: "node",
    format: "esm",
  });
}

/** Runs a job in a new process, so that no scene inherits another's compiled code, heap or WebAssembly memory. */
export async function* runJob<Name extends keyof Jobs>(
  name: Name,
  input: Parameters<Jobs[Name]>[0],
  signal: AbortSignal,
): AsyncGenerator<Yield<Name>> {
  const child = fork(join(outdir, "suite/worker.js"), [JSON.stringify([name, input])], {
    execArgv: ["--expose-gc"],
    signal,
    killSignal: "SIGKILL",
  });
  for await (const [message] of on(child, "message", { close: ["close"] })) yield message as Yield<Name>;
  if (child.exitCode !== 0) throw new Error(`Its process ended with ${child.signalCode ?? `code ${child.exitCode}`}.`);
}

type Yield<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends AsyncGenerator<infer T> ? T : never;
