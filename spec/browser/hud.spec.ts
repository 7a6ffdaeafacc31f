import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { useBrowser } from "./harness.js";
import { swipe } from "./support.js";

// WebGL runs in software here.
vi.setConfig({ testTimeout: 240_000 });
const open = useBrowser();
const PHONE = { width: 390, height: 700 };

async function openHud(options) {
  const { page, frames } = await open("examples/hud/index.html", options);
  await page.locator("canvas").waitFor({ timeout: 120_000 });
  const probe = await page.evaluateHandle(`import("/spec/browser/pages/hud.ts").then((all) => ({ ...all }))`);
  const look = (...path) => probe.evaluate(({ look }, path) => look(path), path);
  /** Pixi finds what is under a pointer from the last frame that it drew. */
  const at = async (...path) => {
    await frames();
    const { x, y } = await look(...path);
    return [x, y];
  };
  const eventually = (path, pick = (seen) => seen) =>
    expect.poll(async () => pick(await look(...path)), { timeout: 60_000 });
  return { page, frames, look, at, eventually };
}

const title = (seen) => seen?.texts[0];
const top = (seen) => seen.top;

function expectHugsWithin(tooltip, room) {
  const [left, right] = [tooltip.textBoxes[0].left, Math.max(...tooltip.textBoxes.map((box) => box.right))];
  expect(Math.abs(left - tooltip.left - (tooltip.right - right))).toBeLessThan(2);
  expectWithin(tooltip, room);
}

function expectWithin(box, room) {
  for (const edge of ["left", "top"]) expect(box[edge]).toBeGreaterThanOrEqual(room[edge]);
  for (const edge of ["right", "bottom"]) expect(box[edge]).toBeLessThanOrEqual(room[edge]);
}

test("a mouse inspects, uses and filters items", async () => {
  const { page, look, at, eventually } = await openHud({ viewport: { width: 800, height: 620 } });
  const screen = { left: 0, top: 0, right: 800, bottom: 620 };

  await page.mouse.move(...(await at("Grid", 1)));
  await eventually(["Tooltip"], title).toBe("Frosted Helm");
  const short = await look("Tooltip");
  expectHugsWithin(short, screen);
  expect(short.bottom).toBeLessThan((await look("Grid", 1)).top);

  await page.mouse.move(...(await at("Grid", 4)));
  await eventually(["Tooltip"], title).toBe("Twilight Ring");
  const long = await look("Tooltip");
  expect(long.width).toBeCloseTo(250, 0);
  expect(long.width).toBeGreaterThan(short.width);
  expect(long.height).toBeGreaterThan(short.height);
  for (const box of long.textBoxes) expectWithin(box, long);
  expectWithin(long, screen);

  await page.mouse.click(...(await at("Grid", 1)));
  await eventually(["Player"], (seen) => seen.texts[1]).toBe("ATK 37 · DEF 53");

  const health = await look("health", "Level");
  await page.mouse.click(...(await at("Grid", 2)));
  await eventually(["Inventory"], (seen) => seen.texts[1]).toBe("119 items");
  expect((await look("health", "Level")).width / health.width).toBeCloseTo(69 / 58);

  await page.mouse.click(...(await at("Potions")));
  await eventually(["Inventory"], (seen) => seen.texts[1]).toBe("29 items");
  await page.mouse.click(...(await at("Bag")));
  await eventually(["Inventory"]).toBeNull();
  expect(await look("Tooltip")).toBeNull();
});

test("a right-click uses nothing, and a mouse at rest inspects and uses whatever comes under it", async () => {
  const { page, at, eventually } = await openHud({ viewport: { width: 800, height: 620 } });
  const count = (seen) => seen.texts[1];
  await page.mouse.click(...(await at("Potions")));
  await eventually(["Grid"], (seen) => seen.children).toBe(30);
  await page.mouse.click(...(await at("Grid", 1)), { button: "right" });
  await eventually(["Tooltip"], title).toBeDefined();
  for (const left of [29, 28]) {
    await page.mouse.down();
    await page.mouse.up();
    await eventually(["Inventory"], count).toBe(`${left} items`);
    await eventually(["Grid"], (seen) => seen.children).toBe(left);
    await eventually(["Tooltip"], title).toBeDefined();
  }
  await page.mouse.wheel(0, 5);
  await at("Grid", 1);
  await eventually(["Tooltip"], title).toBeDefined();
});

test("a tap on a tooltip closes it, and reaches nothing under it", async () => {
  const { page, at, look, eventually } = await openHud({ viewport: PHONE, hasTouch: true });
  await page.touchscreen.tap(...(await at("Grid", 17)));
  await eventually(["Tooltip"], title).toBeDefined();
  const [tooltip, under] = [await look("Tooltip"), await at("Grid", 12)];
  expectWithin({ left: under[0], right: under[0], top: under[1], bottom: under[1] }, tooltip);
  await page.touchscreen.tap(...under);
  await eventually(["Tooltip"]).toBeNull();
});

test("the grid scrolls by wheel, by its bar and by a drag, which uses no item", async () => {
  const { page, look, at, eventually } = await openHud({ viewport: PHONE });
  const drag = async ([x, y], toY) => {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x, toY, { steps: 3 });
    await page.mouse.up();
  };
  const first = await look("Grid", 0);
  const player = await look("Player");

  await page.mouse.move(...(await at("Grid", 7)));
  await page.mouse.wheel(0, 128);
  await eventually(["Grid", 0], top).toBeCloseTo(first.top - 128);

  await drag(await at("Handle"), PHONE.height - 1);
  await eventually(["Grid", -1], (seen) => seen.bottom).toBeCloseTo((await look("Scrollbar Vertical")).bottom);

  const { top: end } = await look("Grid", 0);
  const from = await at("Grid", -18);
  await drag(from, from[1] + 150);
  await eventually(["Grid", 0], top).toBeGreaterThan(end + 149);
  expect((await look("Inventory")).texts[1]).toBe("120 items");
  expect((await look("Player")).texts).toEqual(player.texts);
});

test("on a phone, everything keeps clear of the notch, whichever way up it is", async () => {
  const hud = await openHud({ viewport: PHONE, hasTouch: true });
  const { page, look, at, eventually } = hud;
  const safe = { left: 0, top: 48, right: 390, bottom: 700 - 28 };
  expect((await look("Player")).top).toBeCloseTo(12);

  await page.touchscreen.tap(...(await at("Notch switch")));
  await eventually(["Player"], top).toBeCloseTo(48 + 12);
  expectWithin(await look("Controls"), safe);
  expect((await look("Camera")).bottom).toBeLessThan(safe.top);

  // The first tap only inspects. Centred on these slots, a tooltip would leave the screen.
  await page.touchscreen.tap(...(await at("Grid", 4)));
  await eventually(["Tooltip"], title).toBe("Twilight Ring");
  expectWithin(await look("Tooltip"), safe);
  await page.touchscreen.tap(...(await at("Belt", 0)));
  await eventually(["Tooltip"], title).toBe("Sunforged Sword");
  expectHugsWithin(await look("Tooltip"), safe);

  const first = await look("Grid", 0);
  await swipe(hud, { x: 180, y: 450 }, { x: 180, y: 300 }, { steps: 3 });
  await eventually(["Grid", 0], top).toBeLessThan(first.top - 100);
  expect(await look("Tooltip")).toBeNull();

  await page.setViewportSize({ width: 800, height: 460 });
  await eventually(["Player"], (seen) => seen.left).toBeCloseTo(48 + 12);
  expectWithin(await look("Controls"), { left: 48, top: 0, right: 800 - 48, bottom: 460 - 22 });
});

test("a production bundle, which has only the parts of Pixi that it imports, draws the clipped grid", async () => {
  const outDir = mkdtempSync(join(tmpdir(), "hud-"));
  onTestFinished(() => rmSync(outDir, { recursive: true }));
  const configFile = fileURLToPath(new URL("../../examples/vite.config.ts", import.meta.url));
  const config = { configFile, logLevel: "error" as const, build: { outDir } };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());

  const { page, frames } = await open("spec/browser/pages/blank.html", { viewport: PHONE });
  await page.goto(`${server.resolvedUrls.local[0]}hud/`);
  await page.locator("canvas").waitFor({ timeout: 120_000 });
  await page.waitForLoadState("networkidle");
  await frames(3);

  // The wheel turns over the scrollbar, so that no tooltip opens: only the slots can change this picture.
  const grid = () => page.screenshot({ clip: { x: 40, y: 220, width: 280, height: 280 } });
  const before = await grid();
  await page.mouse.move(358, 400);
  await page.mouse.wheel(0, 100);
  await expect.poll(async () => before.equals(await grid())).toBe(false);
});
