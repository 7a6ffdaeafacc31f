import { fork } from "node:child_process";
import { on } from "node:events";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "esbuild";
import type { EngineName } from "../engines/engine.js";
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

/** An engine's builder as an application ships it: in one minified file, without what it does not use. */
export async function bundleEngine(name: EngineName): Promise<string> {
  const outfile = join(outdir, "bundled", `${name}.js`);
  await build({
    stdin: { contents: `export { builder } from "./engines/${name}.js";`, resolveDir: benchDirectory },
    tsconfig: join(benchDirectory, "tsconfig.json"),
    outfile,
    bundle: true,
    minify: true,
    platform: "node",
    format: "esm",
  });
  // Taffy looks for its WebAssembly beside its own folder.
  const wasm = "pkg/taffy_wasm_bg.wasm";
  if (name === "taffy") cpSync(new URL(`../${wasm}`, import.meta.resolve("taffy-layout")), join(outdir, wasm));
  return pathToFileURL(outfile).href;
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
