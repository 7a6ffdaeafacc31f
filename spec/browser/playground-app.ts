import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { beforeAll, expect } from "vitest";
import { alias } from "../../vitest.config.js";
import { repository } from "../support/docs.js";
import { useBrowser } from "./harness.js";

const BUILT = "spec/.docs/playground";

export const xy = (x, y) => ({ x, y });
export const plus = (a, b) => xy(a.x + b.x, a.y + b.y);
export const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
export const sceneFile = (children) =>
  file("scene.json", JSON.stringify({ version: 1, root: { name: "Root", sizeDelta: xy(800, 700), children } }));

export function expectNear(actual, expected, pixels = 1.5) {
  expect(Math.hypot(actual.x - expected.x, actual.y - expected.y)).toBeLessThan(pixels);
}

/** Starts the browser for a spec file. The function returned opens the playground, and gives ways to work it. */
export function usePlayground() {
  // Bundled, since each test opens a page and its hundreds of modules would take most of the time.
  beforeAll(async () => {
    const [root, outDir] = ["examples/playground", BUILT].map((folder) => join(repository, folder));
    const options = { outDir, emptyOutDir: true, minify: false, modulePreload: false, cssMinify: false };
    await build({ root, base: "./", configFile: false, logLevel: "error", resolve: { alias }, build: options });
  });
  const open = useBrowser();
  return async (options = {}) =>
    controlsOf(await open(`${BUILT}/index.html`, { viewport: { width: 1440, height: 900 }, ...options }));
}

async function controlsOf(opened) {
  const { page, frames } = opened;
  const middleOf = (locator) =>
    locator.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
  const app = {
    ...opened,
    middleOf,
    button: (name) => page.getByRole("button", { name, exact: true }),
    field: (name) => page.getByLabel(name, { exact: true }),
    row: (name) => page.getByRole("treeitem", { name, exact: true }),
    node: (name) => page.locator(`.node[data-name="${name}"]`),
    number: async (name) => Number(await app.field(name).inputValue()),
    handle: (name) => middleOf(page.locator(`[data-handle="${name}"] .reach, [data-handle="${name}"]:not(g)`)),
    corners: () =>
      Promise.all(["bottom-left", "top-left", "top-right", "bottom-right"].map((name) => app.handle(`${name} corner`))),
    async type(name, value) {
      await app.field(name).fill(String(value));
      await app.field(name).press("Enter");
    },
    async drag(from, by) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(from.x + by.x, from.y + by.y, { steps: 4 });
      await page.mouse.up();
    },
    async choose(...files) {
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), app.button("Open").click()]);
      await chooser.setFiles(files);
    },
    notice: () => page.getByLabel("Notice"),
    isUnsaved: async () => (await page.title()).startsWith("•"),
    /** Where each node is drawn. */
    boxes: () =>
      page.locator(".node").evaluateAll((all) =>
        all.map((each) => {
          const { x, y, width, height } = each.getBoundingClientRect();
          return [each.dataset.name, ...[x, y, width, height].map((length) => Math.round(length * 10) / 10)];
        }),
      ),
    /** Opens a scene of these nodes, and selects the first. */
    async show(...children) {
      await app.choose(sceneFile(children));
      await app.row(children[0].name).click();
    },
    async save() {
      const [download] = await Promise.all([page.waitForEvent("download"), app.button("Save").click()]);
      return JSON.parse(readFileSync(await download.path(), "utf8"));
    },
  };
  await app.node("Inventory").waitFor();
  await frames();
  return app;
}
