import { builtInComponents, fromJSON } from "rect-signals";
import { devices } from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { expectNear, file, plus, sceneFile, usePlayground, xy } from "./playground-app.js";
import { swipe } from "./support.js";

const playground = usePlayground();

describe("under rotation, a mirror and uneven scale", () => {
  async function tilted() {
    const app = await playground();
    const card = {
      name: "Card",
      rotation: -50,
      localScale: xy(-1.2, 0.9),
      pivot: xy(0.3, 0.6),
      sizeDelta: xy(-80, -60),
      anchorMin: xy(0.1, 0.1),
      anchorMax: xy(0.7, 0.8),
      anchoredPosition: xy(20, 10),
    };
    await app.choose(
      sceneFile([{ name: "Table", rotation: 25, localScale: xy(1.3, 0.8), sizeDelta: xy(400, 400), children: [card] }]),
    );
    await app.row("Card").click();
    return app;
  }

  test("a corner follows the pointer and the opposite one stays", async () => {
    const app = await tilted();
    for (const [i, name] of ["bottom-left", "top-left", "top-right", "bottom-right"].entries()) {
      const before = await app.corners();
      await app.drag(await app.handle(`${name} corner`), xy(21, -13));
      const after = await app.corners();
      expectNear(after[i], plus(before[i], xy(21, -13)));
      expectNear(after[(i + 2) % 4], before[(i + 2) % 4], 0.01);
    }
  });

  test("an edge changes one size and leaves the far edge", async () => {
    const app = await tilted();
    const before = await app.corners();
    const outward = xy((before[3].x - before[0].x) / 4, (before[3].y - before[0].y) / 4);
    await app.drag(await app.handle("right edge"), outward);
    (await app.corners()).forEach((corner, i) => expectNear(corner, i < 2 ? before[i] : plus(before[i], outward)));
  });

  test("the body follows the pointer, as one step to undo", async () => {
    const app = await tilted();
    const before = await app.corners();
    await app.drag(await app.middleOf(app.node("Card")), xy(40, 30));
    (await app.corners()).forEach((corner, i) => expectNear(corner, plus(before[i], xy(40, 30))));
    await app.page.keyboard.press("Control+z");
    (await app.corners()).forEach((corner, i) => expectNear(corner, before[i], 0.01));
    await app.button("Redo").click();
    expectNear((await app.corners())[0], plus(before[0], xy(40, 30)));
  });

  test.each(["pivot", "top-right anchor", "bottom-left anchor"])(
    "the %s follows the pointer and the rectangle stays in place",
    async (name) => {
      const app = await tilted();
      const [corners, handle] = [await app.corners(), await app.handle(name)];
      await app.drag(handle, xy(4, -22));
      expectNear(await app.handle(name), plus(handle, xy(4, -22)), name === "pivot" ? 1.5 : 7);
      (await app.corners()).forEach((corner, i) => expectNear(corner, corners[i], 0.01));
    },
  );

  test.each([
    ["pivot", "pivot"],
    ["top-right anchor", "anchorMax"],
  ])("with raw writes, the %s changes %s alone", async (name, field) => {
    const app = await tilted();
    const card = async () => (await app.save()).root.children[0].children[0];
    await app.button("Raw writes").click();
    const before = await card();
    await app.drag(await app.handle(name), xy(4, -22));
    const after = await card();
    expect(after[field]).not.toEqual(before[field]);
    expect({ ...after, [field]: before[field] }).toEqual(before);
  });
});

test("the knob turns a node about its pivot", async () => {
  const app = await playground();
  const [knob, pivot] = [await app.handle("turn"), await app.handle("pivot")];
  await app.drag(knob, xy(-150, pivot.y - knob.y));
  expect(await app.number("rotation")).toBe(90);
});

test("each of the 16 presets keeps the rectangle in place, and Alt fills the parent", async () => {
  const app = await playground();
  const before = await app.corners();
  const presets = await app.page.getByRole("group", { name: "Anchor presets" }).getByRole("button").all();
  expect(presets).toHaveLength(16);
  for (const preset of presets) {
    await preset.click();
    expect(await preset.getAttribute("aria-pressed")).toBe("true");
    (await app.corners()).forEach((corner, i) => expectNear(corner, before[i], 0.01));
  }
  await app.button("stretch stretch").click({ modifiers: ["Alt"] });
  expect(await Promise.all(["Left", "Right", "Top", "Bottom"].map(app.number))).toEqual([0, 0, 0, 0]);
});

test("the screen takes a device's size and insets, and a grip's size", async () => {
  const app = await playground();
  await app.row("Safe area").click();
  for (const { name, size, insets } of devices) {
    await app.field("Device").selectOption(name);
    expect(await app.field("Screen size").textContent()).toBe(`${size.x} × ${size.y}`);
    expect(await app.number("insets left")).toBe(insets.left);
  }
  const { width } = await app.node("Canvas").boundingBox();
  await app.drag(await app.handle("screen right"), xy(-width / 2, 0));
  const { screenSize } = (await app.save()).root.components[0];
  expectNear(screenSize, xy(1920, 2160), 6);
  expect(await app.field("Device").inputValue()).toBe("Custom size");
});

test("the tree adds, renames, deactivates, moves and removes", async () => {
  const app = await playground();
  const quests = async () =>
    (await app.save()).root.children[0].children.find(({ name }) => name === "Quests").children;
  const height = async () => (await app.node("Quests").boundingBox()).height;
  const before = await height();
  await app.row("Wake the dragon").click();
  await app.button("Duplicate").click();
  expect(await height()).toBeGreaterThan(before);
  await app.row("Wake the dragon").last().getByText("Wake").dblclick();
  await app.page.keyboard.type("Go home\n");
  await app.button("Move up").click();
  await app.row("Go home").getByLabel("Active").click();
  expect(await height()).toBeCloseTo(before);
  expect((await quests())[3]).toMatchObject({ name: "Go home", active: false });

  await app.button("Add a child").click();
  await app.row("Rect").dragTo(app.row("Quests"));
  expect((await quests())[5].name).toBe("Rect");
  await app.button("Remove").click();
  expect(await quests()).toHaveLength(5);
  expect(await app.node("Rect").count()).toBe(0);

  await app.row("Quests").dragTo(app.row("Go home"));
  expect(await app.page.getByRole("alert").textContent()).toMatch(/descendant/);
});

describe("the inspector", () => {
  test("locks driven fields, names their driver, and shows what is stored", async () => {
    const app = await playground();
    await app.node("Find the lost map").click();
    expect(await app.field("Height").isDisabled()).toBe(true);
    expect(await app.number("Height")).toBe(40);
    expect(await app.page.locator(".driver").textContent()).toContain("VerticalLayoutGroup on Quests");
    await app.button("Debug").click();
    expect(await app.number("sizeDelta y")).toBe(100);
    expect(await app.page.locator(".explanation").textContent()).toContain("preferred 40 from LayoutElement");
  });

  test("adds, edits and removes components, and a clamped size stays writable", async () => {
    const app = await playground();
    await app.choose(
      sceneFile([{ name: "Box", components: [{ type: "LayoutElement", preferredWidth: 240, maxWidth: 300 }] }]),
    );
    await app.row("Box").click();
    await app.field("Add component").selectOption("ContentSizeFitter");
    await app.field("horizontalFit").selectOption("preferredSize");
    expect([await app.number("Width"), await app.field("Width").isDisabled()]).toEqual([240, true]);
    await app.field("horizontalFit").selectOption("clamped");
    await app.type("Width", 500);
    expect(await app.number("Width")).toBe(300);
    await app.button("Remove ContentSizeFitter").click();
    await app.type("Width", 500);
    expect(await app.number("Width")).toBe(500);
  });

  test("has a card for every built-in component", async () => {
    const app = await playground();
    await app.button("Add a child").click();
    const types = await app.field("Add component").locator("option:not([hidden])").allTextContents();
    expect(types).toEqual(builtInComponents.map(({ schema }) => schema.type));
    for (const type of types) {
      await app.field("Add component").selectOption(type);
      await app.button(`Remove ${type}`).click();
    }
  });

  test("says why a value is refused, and shows the old one", async () => {
    const app = await playground();
    await app.row("Canvas").click();
    await app.type("referenceResolution x", -5);
    expect(await app.page.getByRole("alert").textContent()).toContain("above 0");
    expect(await app.number("referenceResolution x")).toBe(720);
    expect(await app.button("Undo").isDisabled()).toBe(true);
  });

  test("gives a half-typed value to the node that it was typed for", async () => {
    const app = await playground();
    await app.field("rotation").fill("5");
    await app.node("🏰 Castle").click();
    expect(await app.number("rotation")).toBe(0);
    expect(fromJSON(await app.save()).find("Safe area/Inventory").rotation.value).toBe(5);
  });
});

test("an edit flashes the nodes that it rebuilt and no others, with the profile's counts", async () => {
  const app = await playground();
  await app.row("Light the beacon").click();
  await app.page.evaluate(() => {
    const { animate } = Element.prototype;
    globalThis.flashed = [];
    Element.prototype.animate = function (...args) {
      globalThis.flashed.push(this.dataset.name);
      return animate.apply(this, args);
    };
  });
  await app.type("preferredHeight", 70);
  // The row, its group, and the two rows that it pushed down.
  expect((await app.page.evaluate(() => globalThis.flashed)).sort()).toEqual([
    "Cross the marsh",
    "Light the beacon",
    "Quests",
    "Wake the dragon",
  ]);
  expect(await app.field("Cost of the last edit").textContent()).toMatch(/2 measured1 arranged3 placed2 resized/);
});

describe("files", () => {
  test("a saved scene opens as it was, with a BOM and CRLF too", async () => {
    const app = await playground();
    const saved = await app.save();
    await app.button("Remove").click();
    await app.choose(file("SAVED.JSON", `\ufeff${JSON.stringify(saved, null, 1).replaceAll("\n", "\r\n")}`));
    await app.node("Inventory").waitFor();
    expect(await app.save()).toEqual(saved);
  });

  test("a bad file shows its error and keeps the scene", async () => {
    const app = await playground();
    const before = await app.save();
    for (const [bad, message] of [
      [file("cut.json", '{"version": 1, "ro'), /cut\.json.*JSON/],
      [sceneFile([{ pivot: xy("left", 0) }]), /\$\.root\.children\[0\]\.pivot/],
      [sceneFile([{ components: [{ type: "Sparkle" }] }]), /unknown component type "Sparkle"/],
      [sceneFile(Array(50_000).fill({})), /up to 50000 nodes/],
      [file("binary.prefab", "\0\0\x01"), /binary\.prefab/],
      [file("photo.png", "PNG"), /no layout here/],
    ]) {
      await app.choose(bad);
      await expect.poll(() => app.page.getByRole("alert").textContent()).toMatch(message);
    }
    expect(await app.save()).toEqual(before);
    expect(await app.button("Undo").isDisabled()).toBe(true);
  });

  test("markup in names and text stays text", async () => {
    const app = await playground();
    const name = `<img src=x onerror="console.error(1)">&amp;`;
    await app.choose(sceneFile([{ name, components: [{ type: "Text", text: name, wrap: false }] }]));
    await app.row(name).click();
    await app.button("Debug").click();
    await app.choose(file(`${name}.json`, name));
    expect(await app.page.getByRole("alert").textContent()).toContain(name);
    expect(await app.row(name).textContent()).toBe(name);
    expect(await app.page.locator("[data-kind=text]").getAttribute("data-label")).toBe(name);
    expect(await app.page.locator("img").count()).toBe(0);
  });

  test("a dropped prefab takes an image's size from the sprite dropped with it", async () => {
    const guid = "0123456789abcdef0123456789abcdef";
    const script = (id, script, fields) =>
      `--- !u!114 &${id}\nMonoBehaviour: {m_GameObject: {fileID: 1}, m_Enabled: 1, m_Script: {fileID: 11500000, guid: ${script}}, ${fields}}`;
    const prefab = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &1
GameObject: {m_Name: <b>Coin</b>, m_IsActive: 1, m_Component: [{component: {fileID: 2}}, {component: {fileID: 3}}, {component: {fileID: 4}}]}
--- !u!224 &2
RectTransform: {m_GameObject: {fileID: 1}, m_Father: {fileID: 0}, m_Children: [], m_SizeDelta: {x: 5, y: 5}}
${script(3, "fe87c0e1cc204ed48ad3b37840f39efc", `m_Type: 0, m_Sprite: {fileID: 21300000, guid: ${guid}}`)}
${script(4, "3245ec927659c4140ac4f8d17403cc18", "m_HorizontalFit: 2, m_VerticalFit: 2")}
`;
    const app = await playground();
    const dataTransfer = await app.page.evaluateHandle(
      async (texts) => {
        const canvas = new OffscreenCanvas(48, 24);
        canvas.getContext("2d");
        const transfer = new DataTransfer();
        for (const [name, content] of [...texts, ["Coin.png", await canvas.convertToBlob()]])
          transfer.items.add(new File([content], name));
        return transfer;
      },
      [
        ["Coin.prefab", prefab],
        ["Coin.png.meta", `guid: ${guid}\nTextureImporter: {spriteMode: 1, spritePixelsToUnits: 50}\n`],
      ],
    );
    await app.page.dispatchEvent("body", "drop", { dataTransfer });
    await app.row("<b>Coin</b>").click();
    expect([await app.number("Width"), await app.number("Height")]).toEqual([96, 48]);
    expect(await app.page.getByRole("alert").count()).toBe(0);
  });

  test("a Unity prefab finds those nested in it by their .meta files, and warns of any that are missing", async () => {
    const guid = "0123456789abcdef0123456789abcdef";
    const prefab = (name, children = "[]") => `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!1 &1
GameObject:
  m_Name: ${name}
  m_IsActive: 1
  m_Component:
  - component: {fileID: 2}
--- !u!224 &2
RectTransform:
  m_GameObject: {fileID: 1}
  m_Father: {fileID: 0}
  m_Children: ${children}
  m_SizeDelta: {x: 320, y: 90}
`;
    const instance = (parent) => `--- !u!1001 &3
PrefabInstance:
  m_Modification:
    m_TransformParent: {fileID: ${parent}}
    m_Modifications: []
  m_SourcePrefab: {fileID: 100100000, guid: ${guid}, type: 3}
`;
    const dialog = file(
      "Dialog.prefab",
      `${prefab("Dialog", "[{fileID: 4}]")}${instance(2)}--- !u!224 &4 stripped
RectTransform:
  m_CorrespondingSourceObject: {fileID: 2, guid: ${guid}, type: 3}
  m_PrefabInstance: {fileID: 3}
`,
    );
    const app = await playground();
    await app.choose(file("Variant.prefab", prefab("").split("---")[0] + instance(0)));
    await expect.poll(() => app.page.getByRole("alert").textContent()).toMatch(new RegExp(`Could not open.*${guid}`));
    await app.choose(dialog);
    await app.row("Dialog").waitFor();
    expect(await app.page.getByRole("alert").textContent()).toContain(guid);
    await app.choose(
      file("Button.prefab", prefab("Button")),
      file("Button.prefab.meta", `fileFormatVersion: 2\r\nguid: ${guid}\r\n`),
      dialog,
    );
    await app.row("Button").click();
    expect(await app.row("Dialog").count()).toBe(1);
    expect(await app.number("Width")).toBe(320);
    expect(await app.page.getByRole("alert").count()).toBe(0);
    await app.field("Scene").selectOption("Button.prefab");
    expect(await app.row("Dialog").count()).toBe(0);
  });
});

test("on a phone, everything fits and a finger drags a corner", async () => {
  const app = await playground({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  const right = await app.page
    .locator("button:visible, select:visible, .number:visible")
    .evaluateAll((all) => Math.max(...all.map((each) => each.getBoundingClientRect().right)));
  expect(right).toBeLessThanOrEqual(360);
  const corner = await app.handle("top-right corner");
  await swipe(app, corner, plus(corner, xy(30, -20)), { rest: true });
  expectNear(await app.handle("top-right corner"), plus(corner, xy(30, -20)));
  await app.button("Hierarchy").tap();
  await app.row("Player").tap();
  await app.button("Inspector").tap();
  expect(await app.number("Width")).toBe(300);
});

test("the gallery links to the playground", async () => {
  const { page } = await playground();
  await page.goto(new URL("/examples/index.html", page.url()).href);
  await page.getByRole("link", { name: "Playground" }).click();
  expect(await page.getByLabel("name", { exact: true }).inputValue()).toBe("Inventory");
});
