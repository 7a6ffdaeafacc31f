import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const repository = fileURLToPath(new URL("../..", import.meta.url));

/** Runs the command from its source, in the repository's folder, so that tests need no build. */
export function runCli(...args) {
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    ["--import", "tsx", "lib/cli/main.ts", ...args],
    { cwd: repository, encoding: "utf8", maxBuffer: 2 ** 28 },
  );
  if (error) throw error;
  return { status, stdout, stderr };
}

/**
 * Call at the top of a spec file: makes a folder that is removed after its tests. Returns a function that gives a
 * path in that folder, and writes `content` there (text or bytes as they are, anything else as JSON) if there is any.
 */
export function scratchFiles() {
  const folder = mkdtempSync(join(tmpdir(), "rect-signals-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return (name, content) => {
    const path = join(folder, name);
    const raw = typeof content === "string" || content instanceof Uint8Array;
    if (content !== undefined) writeFileSync(path, raw ? content : JSON.stringify(content));
    return path;
  };
}
