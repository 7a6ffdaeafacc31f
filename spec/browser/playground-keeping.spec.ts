import { describe, expect, test } from "vitest";
import { file, usePlayground } from "./playground-app.js";

const playground = usePlayground();

describe("unsaved work", () => {
  test("is marked, and outlives a reload, a half-typed field and a visit to another page", async () => {
    const app = await playground();
    expect(await app.isUnsaved()).toBe(false);
    await app.type("rotation", 5);
    expect(await app.isUnsaved()).toBe(true);
    await app.field("Left").fill("40");
    await app.page.reload();
    expect([await app.number("rotation"), await app.number("Left"), await app.isUnsaved()]).toEqual([5, 40, true]);

    const address = app.page.url();
    await app.type("rotation", 6);
    await app.page.goto(new URL("/examples/index.html", address).href);
    await app.page.evaluate(() => sessionStorage.clear());
    await app.page.goto(address);
    expect(await app.number("rotation")).toBe(6);
    await app.save();
    await app.page.reload();
    expect([await app.number("rotation"), await app.isUnsaved()]).toEqual([6, false]);
  });

  test("that New replaced comes back with Undo, after a reload too", async () => {
    const app = await playground();
    await app.type("rotation", 5);
    await app.button("New").click();
    expect(await app.notice().textContent()).toContain("Undo brings it back");
    await app.page.reload();
    await app.button("Undo").click();
    expect([await app.number("rotation"), await app.isUnsaved()]).toEqual([5, true]);
  });

  test.each([
    [
      "storage is full",
      () =>
        (Storage.prototype.setItem = () => {
          throw new DOMException("", "QuotaExceededError");
        }),
    ],
    ["another tab keeps unsaved work", () => localStorage.setItem("rect-signals playground", '[{"isUnsaved":true}]')],
  ])("asks before leaving when %s", async (_, hinder) => {
    const app = await playground();
    await app.page.evaluate(`(${hinder})(), 0`);
    await app.button("Add a child").click();
    const [dialog] = await Promise.all([
      app.page.waitForEvent("dialog"),
      app.page.evaluate(() => void setTimeout(() => location.reload())),
    ]);
    expect(dialog.type()).toBe("beforeunload");
    await dialog.dismiss();
  });

  test("a damaged draft leaves the sample, with an error", async () => {
    const app = await playground();
    await app.page.evaluate(() => sessionStorage.setItem("rect-signals playground", "[{"));
    await app.page.reload();
    expect(await app.notice().textContent()).toContain("Could not bring back");
    expect(await app.node("Inventory").count()).toBe(1);
  });
});

describe("copying", () => {
  async function copied(app, button) {
    await app.button(button).click();
    await expect.poll(() => app.notice().textContent()).toMatch(/^Copied/);
    return app.page.evaluate(() => navigator.clipboard.readText());
  }
  const permissions = ["clipboard-read", "clipboard-write"];

  test("a link opens the same scene elsewhere, and a cut one changes nothing", async () => {
    const sender = await playground({ permissions });
    await sender.type("name", "Рюкзак 🎒");
    const link = await copied(sender, "Copy a link");
    const app = await playground();
    await app.page.goto(link.slice(0, -20));
    expect(await app.page.getByRole("alert").textContent()).toContain("cut short");
    expect(await app.node("Inventory").count()).toBe(1);

    await app.page.goto("about:blank");
    await app.page.goto(link);
    await app.node("Рюкзак 🎒").waitFor();
    expect(await app.save()).toEqual(await sender.save());
    expect(app.page.url()).not.toContain("#");
  });

  test("code is of the selected subtree", async () => {
    const app = await playground({ permissions });
    await app.row("Meters").click();
    expect(await copied(app, "Copy as code")).toMatch(/export const node = new RectTransform\({\n {2}name: "Meters"/);
  });
});

describe("a Unity file", () => {
  const behaviour = (id, guid, fields) =>
    `--- !u!114 &${id}\nMonoBehaviour: {m_GameObject: {fileID: 1}, m_Enabled: 1, m_Script: {fileID: 11500000, guid: ${guid}}, ${fields}}`;
  const prefab = (pose, script = "", rest = "") =>
    file(
      "Sign.prefab",
      `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &1
GameObject: {m_Name: Sign, m_IsActive: 1, m_Component: [{component: {fileID: 2}}${script && ", {component: {fileID: 3}}"}]}
--- !u!224 &2
RectTransform: {m_GameObject: {fileID: 1}, m_Father: {fileID: 0}, m_Children: [], m_SizeDelta: {x: 160, y: 40}, ${pose}}
${script}${rest}
`,
    );
  const label = (text) =>
    behaviour(
      3,
      "5f7201a12d95ffc409449d95f23cf332",
      `m_Text: '${text}', m_Color: {r: 1, g: 0, b: 0, a: 1}, m_FontData: {m_FontSize: 14}`,
    );

  test("is painted as text, with no name over it, after undo and a reload too", async () => {
    const app = await playground();
    const painted = () => app.page.locator(".picture text").allTextContents();
    await app.choose(prefab("", label("<img src=x> &amp;")));
    await expect.poll(painted).toEqual(["<img src=x> &amp;"]);
    expect(await app.node("Sign").evaluate((node) => getComputedStyle(node, "::before").display)).toBe("none");
    await app.button("Remove").click();
    await expect.poll(painted).toEqual([]);
    await app.button("Undo").click();
    await expect.poll(painted).toHaveLength(1);
    await app.page.reload();
    await expect.poll(painted).toEqual(["<img src=x> &amp;"]);
  });

  test.each([
    ["far from the screen", "m_AnchoredPosition: {x: 5000, y: -3000}"],
    ["at a thousandth of its size", "m_LocalScale: {x: 0.001, y: 0.001, z: 1}"],
    ["stretched across its parent", "m_AnchorMin: {x: 0, y: 1}, m_AnchorMax: {x: 1, y: 1}, m_Pivot: {x: 0.5, y: 1}"],
  ])("saved %s opens large, and on the screen", async (_, pose) => {
    const app = await playground();
    await app.choose(prefab(pose));
    await app.row("Sign").waitFor();
    await app.frames();
    const [sign, screen] = [await app.node("Sign").boundingBox(), await app.page.locator(".screen").boundingBox()];
    expect(sign.height).toBeGreaterThan(30);
    expect(sign.y).toBeGreaterThanOrEqual(screen.y - 1);
    expect(sign.y + sign.height).toBeLessThanOrEqual(screen.y + screen.height);
    expect(parseInt(await app.field("Zoom").textContent())).toBeLessThan(1000);
  });

  test("has its warnings grouped, and undoing the Open takes them and its zoom away", async () => {
    const app = await playground();
    await app.button("Zoom in").click();
    const zoom = await app.field("Zoom").textContent();
    const absent = (id) =>
      `--- !u!1001 &${id}\nPrefabInstance: {m_Modification: {m_TransformParent: {fileID: 2}, m_Modifications: []}, m_SourcePrefab: {fileID: 100100000, guid: ${"a".repeat(31)}${id}}}\n`;
    await app.choose(prefab("", "", [7, 8, 9].map(absent).join("")));
    expect(await app.notice().locator("summary").textContent()).toBe("3 × absent prefab");
    await app.button("Undo").click();
    expect(await app.field("Zoom").textContent()).toBe(zoom);
    expect([await app.notice().count(), await app.button("3 warnings").count()]).toEqual([0, 0]);
    await app.button("Redo").click();
    expect(await app.button("3 warnings").count()).toBe(1);
  });
});
