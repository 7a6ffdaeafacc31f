import { spawnSync } from "node:child_process";
import { Project } from "./project.js";

export interface Base {
  /** The project as it was, with today's config. */
  readonly project: Project;
  /** The paths that have been edited, added or deleted since. */
  readonly changed: ReadonlySet<string>;
}

const MAX_OUTPUT_BYTES = 2 ** 30;

function git(folder: string, ...args: string[]): Buffer {
  const { status, stdout, stderr, error } = spawnSync("git", args, { cwd: folder, maxBuffer: MAX_OUTPUT_BYTES });
  if (error) throw new Error(`--base could not run git: ${error.message}`);
  if (status !== 0) throw new Error(`--base: git ${args[0]} failed in ${folder}: ${stderr.toString().trim()}`);
  return stdout;
}

/** Where the work left `ref`, so that what has happened there since is not put down to it. */
function forkPoint(folder: string, ref: string): string {
  const line = (...args: string[]): string | undefined => {
    try {
      return git(folder, ...args)
        .toString()
        .trim();
    } catch {
      return undefined;
    }
  };
  git(folder, "rev-parse", "--git-dir");
  const commit = line("rev-parse", "--verify", "--end-of-options", `${ref}^{commit}`);
  if (commit === undefined) throw new Error(`--base: git has no commit "${ref}". In a shallow clone, fetch it first.`);
  // A shallow clone may not reach back to the fork.
  return line("merge-base", commit, "HEAD") ?? commit;
}

/** Lays the old content of what has changed over the working tree. Nothing is checked out or written. */
export function baseOf({ root, config, files }: Project, ref: string): Base {
  const commit = forkPoint(root, ref);
  const list = (...args: string[]): string[] =>
    git(root, ...args)
      .toString()
      .split("\0")
      .slice(0, -1);
  const diff = (kinds: string): string[] =>
    list("diff", "--name-only", "-z", "--no-renames", "--relative", `--diff-filter=${kinds}`, commit, "--");
  const old = new Set(diff("a"));
  const changed = new Set([...old, ...diff("A"), ...list("ls-files", "-z", "--others", "--exclude-standard")]);
  const project = new Project(root, config, {
    list: () => [...new Set([...files.list().filter((path) => old.has(path) || !changed.has(path)), ...old])],
    read(path) {
      // The filters fetch what Git LFS holds.
      if (old.has(path)) return git(root, "cat-file", "--filters", `${commit}:./${path}`);
      if (changed.has(path)) throw new Error(`it is not in ${ref}.`);
      return files.read(path);
    },
  });
  return { project, changed };
}
