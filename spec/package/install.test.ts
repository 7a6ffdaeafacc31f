import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { repository } from "../support/docs.js";
import { createApp } from "./app.js";

// Installs the package as users do, outside the checkout. It needs the npm registry, so `npm test` leaves it out:
// run `npm run test:package`. The git install sees only what is committed. The newest vitest and fast-check need
// Node 22.12: on an older one, set RECT_SIGNALS_NEWER_NODE to the path of a newer `node`.

const read = (path) => readFileSync(join(repository, path), "utf8");
const inRepository = (command, ...args) =>
  execFileSync(command, args, { cwd: repository, encoding: "utf8", stdio: "pipe" }).trim();

const manifest = JSON.parse(read("package.json"));
const pinned = (...names) => names.map((name) => `${name}@${manifest.devDependencies[name]}`);
const entryPoints = Object.keys(manifest.exports)
  .filter((subpath) => !subpath.endsWith(".json"))
  .map((subpath) => manifest.name + subpath.slice(1));

const isNewEnough = process.versions.node.localeCompare("22.12", "en", { numeric: true }) >= 0;
const newerNode = process.env.RECT_SIGNALS_NEWER_NODE ?? (isNewEnough ? process.execPath : undefined);

const packs = mkdtempSync(join(tmpdir(), "rect-signals-pack-"));
after(() => rmSync(packs, { recursive: true, force: true }));
const tarball = join(packs, inRepository("npm", "pack", "--pack-destination", packs).split("\n").at(-1));

const FOLLOW_A_SIGNAL = `
  const { effect, signal } = await load("@preact/signals-core");
  const { ContentSizeFitter, LayoutElement, RectTransform } = await load("rect-signals");
  const { profile } = await load("rect-signals/profile");

  const minHeight = signal(30);
  const components = [new LayoutElement({ minHeight }), new ContentSizeFitter({ verticalFit: "minSize" })];
  const node = new RectTransform({ components });
  const seen = [];
  effect(() => void seen.push(node.height.value));
  console.log(JSON.stringify([profile(() => (minHeight.value = 45)).resized, seen]));
`;

const LIST_EMPTY_ENTRY_POINTS = `
  // PixiJS reads it as it loads, and Node 20 has none.
  globalThis.navigator ??= { userAgent: "" };
  for (const name of ${JSON.stringify(entryPoints)}) if (Object.keys(await load(name)).length === 0) console.log(name);
`;

const MEASURERS_IN_A_MODEL = `
  const { createModel } = await load("@preact/signals-core");
  const { monospace } = await load("rect-signals");
  const { pretextMeasurer } = await load("rect-signals/text");
  const Fonts = createModel(() => ({ code: monospace(), body: pretextMeasurer({ font: "16px serif", lineHeight: 20 }) }));
  console.log(new Fonts().code.prepare("abc").width);
`;

const RENDER_ON_A_SERVER = `
  const { createElement } = await load("react");
  const { renderToString } = await load("react-dom/server");
  const { Canvas, Rect } = await load("rect-signals/react");
  console.log(renderToString(createElement(Canvas, null, createElement(Rect, { as: "h1" }, "Inventory"))));
`;

/** Pretext is an ES module only, and PixiJS needs one. */
const ENTRY_POINTS_IN_JEST = `
  test.each(${JSON.stringify(entryPoints.filter((name) => !/(text|pixi)$/.test(name)))})("%s loads", (name) => {
    expect(Object.keys(require(name))).not.toEqual([]);
  });
`;

/** The block of the manual that is marked with a file's name. */
const recipe = (name) => read("docs/installing.md").split(`\`\`\`js ${name}\n`)[1].split("```")[0];

const TYPE_CHECK = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"];

async function checkTestingWith(app) {
  app.write("user.spec.mts", read("spec/package/testing.fixture.mts"));
  await app.run("tsc", ...TYPE_CHECK, "user.spec.mts");
  await app.run("vitest", "run", "user.spec.mts");
}

describe("the package", { concurrency: true }, () => {
  test("builds itself when installed from a git URL", async (t) => {
    const app = createApp(t);
    await app.install(`git+${pathToFileURL(repository)}#${inRepository("git", "rev-parse", "HEAD")}`);
    assert.equal(await app.evaluate("import", FOLLOW_A_SIGNAL), "[1,[30,45]]");
    assert.equal(await app.run("rect-signals", "--version"), manifest.version);
  });

  test("works with the newest vitest and fast-check", { skip: !newerNode && "needs Node 22.12" }, async (t) => {
    const app = createApp(t, newerNode);
    await app.install(tarball, "vitest@5", "fast-check@5", ...pinned("typescript"));
    await checkTestingWith(app);
    assert.equal(await app.evaluate("require", FOLLOW_A_SIGNAL), "[1,[30,45]]");
  });

  test("installed from its tarball", { concurrency: false }, async (t) => {
    const app = createApp(t);
    await app.install(tarball);

    await t.test("the command runs with no optional peer", async () => {
      const scene = join(repository, "examples/scenes/hud.json");
      const report = async (...args) => JSON.parse(await app.run("rect-signals", ...args, "--json"));
      assert.equal((await report("layout", scene, "--size", "800x600")).nodes[0].width, 800);
      assert.ok((await report("bench", scene)).scenes[0].firstLayout.work > 0);
    });

    await t.test('the React entry starts with "use client"', () => {
      for (const file of Object.values(manifest.exports["./react"])) {
        assert.match(readFileSync(join(app.folder, "node_modules/rect-signals", file), "utf8"), /^"use client";/);
      }
    });

    const tools = [...pinned("typescript", "vitest"), "jest@30", "jest-environment-jsdom@30"];
    const peers = Object.keys(manifest.peerDependencies).filter((name) => name !== "fast-check");
    await app.install(...pinned(...peers), "fast-check@4.0.0", ...tools, "@types/jest@30");

    for (const system of ["import", "require"]) {
      await t.test(`under ${system}, effects follow the application's signals, with one engine`, async () => {
        assert.equal(await app.evaluate(system, FOLLOW_A_SIGNAL), "[1,[30,45]]");
      });
      await t.test(`under ${system}, every entry point loads`, async () => {
        assert.equal(await app.evaluate(system, LIST_EMPTY_ENTRY_POINTS), "");
      });
      await t.test(`under ${system}, React renders on a server`, async () => {
        assert.match(await app.evaluate(system, RENDER_ON_A_SERVER), />Inventory<\/h1>/);
      });
    }

    await t.test("measurers survive createModel", async () => {
      assert.equal(await app.evaluate("import", MEASURERS_IN_A_MODEL), "24");
    });

    await t.test("it works with the oldest vitest and fast-check", () => checkTestingWith(app));

    await t.test("Jest loads it with no configuration, and under jsdom as the manual says", async () => {
      app.write("layout.test.js", recipe("layout.test.js"));
      app.write("entries.test.js", ENTRY_POINTS_IN_JEST);
      const jest = () => app.run("jest", "--runInBand", "layout.test.js", "entries.test.js");
      await jest();
      app.write("jest.config.js", recipe("jest.config.js"));
      await jest();
    });

    await t.test("Jest's expect has the matchers' types", async () => {
      app.write("types.cts", 'import "rect-signals/testing"; expect(null).toHaveRect({ width: 100 });');
      await app.run("tsc", ...TYPE_CHECK, "--types", "jest", "types.cts");
    });
  });
});
