import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";

/** An empty project outside the checkout, whose commands run on the given Node. It is removed after the test. */
export function createApp(t, node = process.execPath) {
  const folder = mkdtempSync(join(tmpdir(), "rect-signals-app-"));
  t.after(() => rmSync(folder, { recursive: true, force: true }));
  const PATH = [join(folder, "node_modules/.bin"), dirname(node), process.env.PATH].join(delimiter);

  /** Gives what the command prints, and rejects if it fails. */
  async function run(command, ...args) {
    try {
      return (await promisify(execFile)(command, args, { cwd: folder, env: { ...process.env, PATH } })).stdout.trim();
    } catch (error) {
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }
  const write = (name, text) => writeFileSync(join(folder, name), text);

  write("package.json", JSON.stringify({ private: true }));
  return {
    folder,
    run,
    write,
    install: (...specs) => run("npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specs),
    /** Runs a script in which `await load(name)` is `import` or `require`, as `system` says. */
    evaluate(system, script) {
      const [type, load] = system === "import" ? ["module", "(name) => import(name)"] : ["commonjs", "require"];
      return run("node", `--input-type=${type}`, "--eval", `const load = ${load}; (async () => { ${script} })();`);
    },
  };
}
