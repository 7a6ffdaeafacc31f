// Times the DOM and React bindings in Chromium, beside plain elements and plain React in its production build:
// `npm run bench:browser [-- WORDS]`,
// where WORDS picks the rows whose names contain them. `--write` publishes the results.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { publishBrowser } from "../report/publish.js";
import { featureTable, printer } from "../report/tables.js";
import type { FeatureRow } from "../suite/feature.js";
import { launchChromium } from "./chromium.js";

const BUDGET = 50;
/** Without these, the page's clock ticks only every 0.1 ms. */
const ISOLATED = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };

const { outputFiles } = await build({
  entryPoints: [fileURLToPath(new URL("page.ts", import.meta.url))],
  bundle: true,
  write: false,
  logLevel: "error",
  globalName: "bench",
  define: { "process.env.NODE_ENV": '"production"' },
});

const browser = await launchChromium();
const server = createServer((_, response) =>
  response.writeHead(200, { ...ISOLATED, "content-type": "text/html" }).end("<!doctype html><body>"),
);
try {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  await page.addScriptTag({ content: outputFiles[0]!.text });
  const print = printer(featureTable);
  const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
  const rows: FeatureRow[] = [];
  for (const name of await page.evaluate<string[]>("bench.names")) {
    if (!name.includes(positionals.join(" "))) continue;
    const time = await page.evaluate<number>(`bench.time(${JSON.stringify(name)}, ${BUDGET})`);
    rows.push({ feature: "browser", name, time });
    print(rows.at(-1)!);
  }
  if (values.write) await publishBrowser(rows, browser.version());
} finally {
  await browser.close();
  server.close();
}
