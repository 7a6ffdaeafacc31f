import { describe, expect, test } from "vitest";
import { expectNear, plus, usePlayground, xy } from "./playground-app.js";
import { swipe } from "./support.js";

const playground = usePlayground();

describe("keep in place", () => {
  test("removing a group under a fitter moves nothing, and says that the fitter went off", async () => {
    const app = await playground();
    await app.row("Hotbar").click();
    const before = await app.boxes();
    await app.button("Remove HorizontalLayoutGroup").click();
    expect(await app.boxes()).toEqual(before);
    expect(await app.notice().textContent()).toMatch(/ContentSizeFitter would make Hotbar 0 × 0, so it was turned off/);
    await app.page.reload();
    await app.node("Hotbar").waitFor();
    await expect.poll(app.boxes).toEqual(before);
  });

  test("a driver that is disabled, removed or told to let go leaves what it drove", async () => {
    const app = await playground();
    const before = await app.boxes();
    const steps = {
      Inventory: () => app.field("VerticalLayoutGroup").getByLabel("enabled").click(),
      Minimap: () => app.button("Remove AspectRatioFitter").click(),
      Quests: () => app.field("verticalFit").selectOption("unconstrained"),
      "Safe area": () => app.button("Remove SafeArea").click(),
    };
    for (const [name, step] of Object.entries(steps)) {
      await app.row(name).click();
      await step();
      expect(await app.boxes()).toEqual(before);
      expect(await app.notice().count()).toBe(0);
    }
  });

  test("what a driver must move is explained", async () => {
    const app = await playground();
    await app.row("🔥 Fire").click();
    await app.type("rotation", 30);
    await app.type("pivot x", 0);
    expect(await app.notice().textContent()).toMatch(
      /HorizontalLayoutGroup on Hotbar.*turned or scaled about its pivot/,
    );
    await app.row("🏰 Castle").dragTo(app.row("Quests"));
    expect(await app.notice().textContent()).toContain("VerticalLayoutGroup on Quests");
  });

  test("the debug view obeys the switch", async () => {
    const app = await playground();
    const before = await app.boxes();
    await app.button("Debug").click();
    await app.type("pivot x", 0);
    await app.type("anchorMax y", 1);
    expect(await app.boxes()).toEqual(before);
    await app.button("Raw writes").click();
    await app.type("pivot y", 0);
    expect(await app.boxes()).not.toEqual(before);
  });
});

describe("handles", () => {
  test("a pivot on a corner is dragged as the pivot", async () => {
    const app = await playground();
    await app.row("Player").click();
    const [before, pivot] = [await app.boxes(), await app.handle("pivot")];
    await app.drag(pivot, xy(60, 15));
    expectNear(await app.handle("pivot"), plus(pivot, xy(60, 15)));
    expect(await app.boxes()).toEqual(before);
  });

  test("a finger moves a 48 × 48 node at a phone's zoom, and can still resize it", async () => {
    const app = await playground({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
    await app.button("Hierarchy").tap();
    await app.show({ name: "Icon", sizeDelta: xy(48, 48) });
    await app.button("Inspector").tap();
    const middle = await app.middleOf(app.node("Icon"));
    await swipe(app, middle, plus(middle, xy(-30, 20)));
    expectNear(await app.middleOf(app.node("Icon")), plus(middle, xy(-30, 20)));
    expect(await Promise.all(["Width", "pivot x", "anchorMin x"].map(app.number))).toEqual([48, 0.5, 0.5]);
    const corner = await app.handle("bottom-left corner");
    await swipe(app, corner, plus(corner, xy(-20, 0)));
    expect(await app.number("Width")).toBeGreaterThan(80);
  });

  test("Escape takes back a drag, and leaves Redo", async () => {
    const app = await playground();
    await app.type("rotation", 5);
    await app.button("Undo").click();
    const [before, { x, y }] = [await app.boxes(), await app.handle("top-right corner")];
    await app.page.mouse.move(x, y);
    await app.page.mouse.down();
    await app.page.mouse.move(x + 40, y + 40, { steps: 2 });
    await app.page.keyboard.press("Escape");
    await app.page.mouse.move(x + 80, y + 80);
    await app.page.mouse.up();
    expect(await app.boxes()).toEqual(before);
    expect([await app.button("Undo").isEnabled(), await app.button("Redo").isEnabled()]).toEqual([false, true]);
    expect(await app.isUnsaved()).toBe(false);
  });

  test("F zooms to the selection", async () => {
    const app = await playground();
    await app.row("🏰 Castle").click();
    await app.page.keyboard.press("f");
    expectNear(await app.middleOf(app.node("🏰 Castle")), await app.middleOf(app.page.locator(".view")));
    expect((await app.node("🏰 Castle").boundingBox()).width).toBeGreaterThan(400);
  });
});

describe("keys", () => {
  test("arrows nudge by 1, or 10 with Shift, and say what holds a member", async () => {
    const app = await playground();
    await app.node("🏰 Castle").click();
    for (const key of ["ArrowRight", "Shift+ArrowUp", "ArrowDown"]) await app.page.keyboard.press(key);
    expect([await app.number("Pos X"), await app.number("Pos Y")]).toEqual([1, 9]);
    await app.node("🔥 Fire").click();
    await app.page.keyboard.press("ArrowLeft");
    expect(await app.notice().textContent()).toContain("HorizontalLayoutGroup on Hotbar");
  });

  test("in a field, Ctrl+Z takes back the typing and then the edit, and Ctrl+Y redoes it", async () => {
    const app = await playground();
    await app.type("rotation", 5);
    await app.field("rotation").fill("77");
    const seen = [];
    for (const key of ["Control+z", "Control+z", "Control+y"]) {
      await app.page.keyboard.press(key);
      await app.frames(1);
      seen.push(await app.number("rotation"));
    }
    expect(seen).toEqual([5, 0, 5]);
  });

  test("Escape in a field, or emptying it, changes nothing, and Backspace there removes no node", async () => {
    const app = await playground();
    for (const name of ["name", "Left"]) {
      await app.field(name).fill("77");
      await app.field(name).press("Backspace");
      await app.field(name).press("Escape");
    }
    await app.type("Right", "");
    expect([await app.field("name").inputValue(), await app.number("Left"), await app.number("Right")]).toEqual([
      "Inventory",
      24,
      24,
    ]);
    expect([await app.notice().count(), await app.button("Undo").isEnabled()]).toEqual([0, false]);
  });

  test("Ctrl+S saves, with what is being typed", async () => {
    const app = await playground();
    await app.row("Canvas").click();
    await app.field("name").fill("Hud");
    const [download] = await Promise.all([app.page.waitForEvent("download"), app.page.keyboard.press("Control+s")]);
    expect([download.suggestedFilename(), await app.isUnsaved()]).toEqual(["Hud.json", false]);
  });

  test.each(["Delete", "Backspace"])("%s removes one node, however often it is pressed", async (key) => {
    const app = await playground();
    const { length } = await app.boxes();
    await app.row("🏰 Castle").click();
    for (let i = 0; i < 3; i++) await app.page.keyboard.press(key);
    expect(await app.boxes()).toHaveLength(length - 1);
  });
});

describe("the screen", () => {
  test("picking a device is no edit: Redo stays, and undo and redo keep the device", async () => {
    const app = await playground();
    await app.type("rotation", 5);
    await app.button("Undo").click();
    await app.field("Device").selectOption("iPhone 15");
    await app.button("Redo").click();
    expect([await app.number("rotation"), await app.field("Device").inputValue()]).toEqual([5, "iPhone 15"]);
    await app.button("Undo").click();
    await app.row("Safe area").click();
    expect([await app.number("insets top"), await app.isUnsaved()]).toEqual([59, false]);
  });

  test("New gives an empty scene with no scaler, where a new SafeArea has the device's insets", async () => {
    const app = await playground();
    await app.field("Device").selectOption("iPhone 15");
    await app.button("New").click();
    expect((await app.save()).root).toEqual({ name: "Root", sizeDelta: xy(393, 852) });
    await app.button("Add a child").click();
    await app.field("Add component").selectOption("SafeArea");
    expect([await app.number("insets top"), await app.number("insets bottom")]).toEqual([59, 34]);
  });
});

describe("the rules", () => {
  const panel = (name, x) => ({
    name,
    anchorMin: xy(x, 1),
    anchorMax: xy(x, 1),
    pivot: xy(x, 1),
    sizeDelta: xy(250, 80),
  });

  test("the bar shows where the scene breaks, and a click goes there and marks the nodes", async () => {
    const app = await playground();
    await app.show(panel("Left", 0), panel("Right", 1));
    expect(await app.page.locator(".mark").count()).toBe(0);
    await app.button("Breaks at 320 to 499").click();
    await expect.poll(() => app.page.locator(".mark").count()).toBe(2);
    await app.button("1 problem").click();
    expect(await app.notice().textContent()).toMatch(/Left.*Right/);
    await app.type("Width", 70);
    await expect.poll(() => app.page.locator(".mark").count()).toBe(0);
    await expect.poll(() => app.field("Widths").textContent()).toContain("Holds at every width");
  });

  test("a problem at every width does not hide the others", async () => {
    const app = await playground();
    await app.show(panel("Left", 0), panel("Right", 1), { name: "Lost", anchoredPosition: xy(0, 5000) });
    await expect
      .poll(() => app.field("Widths").textContent())
      .toMatch(/Breaks at 320 to 499; \d problems? at every width/);
  });
});

test("a table's tracks are typed as JSON, and a popover's target as a path", async () => {
  const app = await playground();
  const table = { name: "Table", sizeDelta: xy(400, 100), children: [{ name: "A" }, { name: "B" }] };
  await app.show(table, { name: "Tip", components: [{ type: "Popover" }] });
  await app.field("Add component").selectOption("TableLayoutGroup");
  await app.type("columns", '[120, "1fr"]');
  await app.type("columns", '["wide"]');
  expect(await app.page.getByRole("alert").textContent()).toContain("tracks");
  await app.row("B").click();
  expect(await app.number("Width")).toBe(280);
  await app.row("Tip").click();
  await app.type("target", "../Table/B");
  const [cell, tip] = [await app.node("B").boundingBox(), await app.node("Tip").boundingBox()];
  expect(tip.y).toBeCloseTo(cell.y + cell.height, 1);
});
