import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";

// Installs the package as users do, outside the checkout. It needs the npm registry, so `npm test` leaves it out:
// run `npm run test:package`. The git install sees only what is committed.

const repository = fileURLToPath(new URL("../..", import.meta.url));
const manifest = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));

const entryPoints = Object.keys(manifest.exports)
  .filter((subpath) => !subpath.endsWith(".json"))
  .map((subpath) => manifest.name + subpath.slice(1));
const peers = Object.keys(manifest.peerDependencies).map((name) => `${name}@${manifest.devDependencies[name]}`);

const FOLLOW_A_SIGNAL = `
  import { signal } from "@preact/signals-core";
  import { ContentSizeFitter, LayoutElement, RectTransform } from "rect-signals";
  import { profile } from "rect-signals/profile";

  const minHeight = signal(30);
  const components = [new LayoutElement({ minHeight }), new ContentSizeFitter({ verticalFit: "minSize" })];
  const node = new RectTransform({ components });
  console.log(JSON.stringify([profile(() => (minHeight.value = 45)).resized, node.height.value]));
`;

const LIST_EMPTY_ENTRY_POINTS = `
  // PixiJS reads it as it loads, and Node 20 has none.
  globalThis.navigator ??= { userAgent: "" };
  for (const name of ${JSON.stringify(entryPoints)}) if (Object.keys(await import(name)).length === 0) console.log(name);
`;

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim();

const SOURCES = {
  "the npm pack tarball": (folder) =>
    join(folder, run(repository, "npm", "pack", "--pack-destination", folder).split("\n").at(-1)),
  "a git URL": () => `git+${pathToFileURL(repository)}#${run(repository, "git", "rev-parse", "HEAD")}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}`, async (t) => {
    const folder = mkdtempSync(join(tmpdir(), "rect-signals-app-"));
    t.after(() => rmSync(folder, { recursive: true, force: true }));
    const install = (...specs) => run(folder, "npm", "install", "--prefer-offline", "--no-audit", ...specs);
    const evaluate = (code) => run(folder, process.execPath, "--input-type=module", "--eval", code);
    const command = (...args) => run(folder, join(folder, "node_modules/.bin/rect-signals"), ...args);

    writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
    install(source(folder));

    await t.test("it follows the application's signals, with one engine behind its entry points", () => {
      assert.equal(evaluate(FOLLOW_A_SIGNAL), "[1,45]");
    });

    await t.test("the command runs with no optional peer", () => {
      const scene = join(repository, "examples/scenes/hud.json");
      assert.equal(command("--version"), manifest.version);
      assert.equal(JSON.parse(command("layout", scene, "--size", "800x600", "--json")).nodes[0].width, 800);
      assert.ok(JSON.parse(command("bench", scene, "--json")).scenes[0].firstLayout.work > 0);
    });

    await t.test("every entry point loads, given its peers", () => {
      install(...peers);
      assert.equal(evaluate(LIST_EMPTY_ENTRY_POINTS), "");
    });
  });
}
