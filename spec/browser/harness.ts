import { fileURLToPath } from "node:url";
import type { Browser, BrowserContextOptions } from "playwright-core";
import { createServer, type Plugin, type ViteDevServer } from "vite";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, type TestContext } from "vitest";
import { launchChromium } from "../../bench/browser/chromium.js";
import { alias } from "../../vitest.config.js";
import { launchFirefox } from "./firefox.js";

const repository = fileURLToPath(new URL("../..", import.meta.url));

/** Bundled before the first page opens: one that Vite found later would reload the page under a test. */
const DEPENDENCIES = [
  "@chenglou/pretext",
  "@preact/signals",
  "@preact/signals-core",
  "fast-check",
  "pixi.js",
  "pixi.js/graphics",
  "preact",
  "preact/hooks",
  "preact/jsx-dev-runtime",
  "react",
  "react/jsx-dev-runtime",
  "react-dom",
  "react-dom/client",
  "react-dom/server",
];

/** A browser would log its absence as an error. */
const noFavicon: Plugin = {
  name: "no-favicon",
  configureServer: ({ middlewares }) => void middlewares.use("/favicon.ico", (_, reply) => reply.writeHead(204).end()),
};

/**
 * Serves the repository on loopback and starts Chromium, or Firefox if RECT_SIGNALS_BROWSER is "firefox", for one spec
 * file. The function returned opens a path from the repository's root: an HTML page, or a module on a blank page. The
 * test fails on any error that the page logs.
 *
 * `run(fn, argument)` calls `fn(the module's exports, argument)` in the page, so `fn` can close over nothing.
 */
export function useBrowser() {
  let server: ViteDevServer;
  let browser: Browser;
  let test: TestContext;

  beforeEach((context) => void (test = context));

  beforeAll(async () => {
    server = await createServer({
      root: repository,
      configFile: false,
      cacheDir: "spec/.vite",
      logLevel: "error",
      plugins: [noFavicon],
      resolve: { alias },
      oxc: { jsx: { runtime: "automatic" } },
      optimizeDeps: { include: DEPENDENCIES, noDiscovery: true },
      server: { host: "127.0.0.1", port: 0, hmr: false, watch: null },
    });
    await server.listen();
    const inFirefox = process.env.RECT_SIGNALS_BROWSER === "firefox";
    browser = await (inFirefox ? launchFirefox((note) => test.skip(note)) : launchChromium());
  });

  afterAll(() => Promise.all([browser?.close(), server?.close()]));

  return async (path: string, options: BrowserContextOptions = {}) => {
    const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
    const errors: string[] = [];
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
    // A ResizeObserver loop is reported to the window alone.
    await page.addInitScript(() => addEventListener("error", (event) => event.error ?? console.error(event.message)));
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });

    const isModule = /\.tsx?$/.test(path);
    await page.goto(server.resolvedUrls.local[0] + (isModule ? "spec/browser/pages/blank.html" : path));
    const exports = await page.evaluateHandle(isModule ? `import("/${path}").then((all) => ({ ...all }))` : "({})");
    return {
      page,
      errors,
      run: (fn, argument?) => exports.evaluate(fn, argument),
      /** Waits for frames to be drawn. */
      frames: async (count = 2) => {
        for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
      },
    };
  };
}
