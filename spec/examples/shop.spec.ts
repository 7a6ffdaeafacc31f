import * as fc from "fast-check";
import { hitTest, LayoutTransition, monospace, Popover } from "rect-signals";
import { appearanceOf, screenToWorld, ScrollRect, Text, virtualListOf } from "rect-signals";
import { profile } from "rect-signals/profile";
import { checkLayout, defaultRules, minTapSize, withinSafeArea } from "rect-signals/testing";
import { describe, expect, test } from "vitest";
import { ITEMS } from "../../examples/shop/catalogue.js";
import { Game } from "../../examples/shop/game.js";
import { goBack, navigate } from "../../examples/shop/screen/navigate.js";
import { isControl, partOf } from "../../examples/shop/screen/parts.js";
import { buildScreen } from "../../examples/shop/screen/screen.js";

const PHONE = { x: 390, y: 760 };
const DESKTOP = { x: 1100, y: 660 };

const measurerOf = ({ size, lineHeight }) => monospace({ charWidth: 0.55 * size, lineHeight });
const everyNode = (node) => [node, ...node.children.value.flatMap(everyNode)];

function open({ x, y }, tab = "Laden") {
  const game = new Game();
  game.tab.value = tab;
  const screen = buildScreen(game, measurerOf);
  screen.root.sizeDelta.value = { x, y };
  const named = (name) => everyNode(screen.root).find((node) => node.name.value === name);
  const press = (node) => partOf(node).press();
  const go = (...ways) => ways.map((way) => (navigate(screen, way), screen.focus.value.name.value));
  return { ...screen, screen, game, named, press, go };
}

function lookOf(node) {
  if (node.getComponent(Text)) return { text: {} };
  const { style } = partOf(node);
  return style === undefined || style === "price" ? {} : { image: {}, control: isControl(node) };
}

test.each([
  ["Laden", "Sortierung"],
  ["Einstellungen", "Schattenqualität"],
])("the tab %s obeys the rules on any screen, with its menu open or shut", (tab, dropdown) => {
  checkLayout(
    (size, { gold, isOpen }) => {
      const { root, game, named, press } = open(size, tab);
      game.gold.value = gold;
      const face = named(dropdown).find("Face");
      // Keeps the last dropdown in view, whatever the screen.
      named("Settings").getComponent(ScrollRect).stickToEnd.value = isOpen;
      if (isOpen) press(face);
      return root;
    },
    {
      arbitraries: { gold: fc.nat(999_999), isOpen: fc.boolean() },
      rules: [...defaultRules(), minTapSize(32), withinSafeArea()],
      lookOf,
      width: [320, 1920],
      height: [320, 1080],
      runs: 10,
      seed: 1,
    },
  );
});

test("the offers lie above the wares in portrait, and beside them in landscape", () => {
  const { root, named } = open(PHONE);
  expect([named("Side"), named("Wares")].map((node) => node.screenRect.value.width)).toEqual([366, 366]);
  root.sizeDelta.value = DESKTOP;
  expect(named("Side").screenRect.value).toMatchObject({ x: 12, width: 340 });
  expect(named("Wares").screenRect.value).toMatchObject({ x: 368, width: 720 });
});

test("a menu with no room below opens upwards, and can be pressed outside its scroll view", () => {
  const { root, named, press } = open({ x: 700, y: 360 }, "Einstellungen");
  const scroll = named("Settings").getComponent(ScrollRect);
  const [face, menu] = named("Wiedergabegerät").children.value;
  scroll.scrollIntoView(face, { align: "start" });
  press(face);
  expect(menu.getComponent(Popover).getPlacement()).toBe("bottom-end");

  root.height.value = 290;
  scroll.scrollIntoView(face, { align: "center", margin: 0 });
  expect(menu.getComponent(Popover).getPlacement()).toBe("top-end");
  const { x, y } = menu.find("Kopfhörer").screenRect.value;
  expect(y + 1).toBeLessThan(named("Settings").screenRect.value.y);
  expect(hitTest(root, screenToWorld(root, { x: x + 1, y: y + 1 }))).toBe(menu.find("Kopfhörer"));
});

test("what is pressed on the belt glides to the front", () => {
  const { named, press } = open(PHONE);
  const belt = named("Belt");
  const transition = belt.getComponent(LayoutTransition);
  const last = belt.children.value.at(-1);
  const from = last.layoutRect.value.x;
  transition.step(0);
  press(last);
  expect(last.layoutRect.value.x).toBe(0);
  transition.step(0.1);
  expect(appearanceOf(last).matrix.tx).toBeGreaterThan(0);
  expect(appearanceOf(last).matrix.tx).toBeLessThan(from);
});

test("the arrows walk the tabs, set a slider, and stay in an open menu", () => {
  const { screen, focus, game, go, press } = open(DESKTOP, "Einstellungen");
  expect(go("down", "right", "down", "down")).toEqual(["Laden", "Einstellungen", "Gesamtlautstärke", "Musik"]);
  go("right", "right");
  expect(game.settings[0].levels[1].value.value).toBe(55);
  go("down", "down", "down");
  const face = focus.value;
  press(face);
  expect(go("up", "down", "down", "down")).toEqual(["Kopfhörer", "Lautsprecher", "Heimkinoanlage", "Heimkinoanlage"]);
  goBack(screen);
  expect(focus.value).toBe(face);
  expect(face.parent.value.find("Menu").active.value).toBe(false);
});

describe("the rebuild budget", () => {
  const edits = [
    ["dragging a slider", "Einstellungen", 10, ({ game }) => (game.settings[0].levels[1].value.value = 46)],
    ["turning the carousel", "Laden", 12, ({ carousel }) => carousel.scrollBy({ x: 340 })],
    ["scrolling within a row", "Laden", 2, ({ grid }) => grid.scrollBy({ y: 2 })],
    ["scrolling by a row", "Laden", 260, ({ grid }) => grid.scrollBy({ y: 144 })],
    ["jumping to the last ware", "Laden", 1600, ({ grid }) => grid.scrollToEnd()],
    ["reordering the belt", "Laden", 10, ({ game }) => game.equip(game.belt.value[4])],
    ["buying", "Laden", 60, ({ game }) => game.buy(ITEMS[0])],
    ["sorting 5,000 wares", "Laden", 1450, ({ game }) => (game.order.value = "Seltenste")],
    ["turning the screen", "Laden", 1000, ({ root }) => (root.sizeDelta.value = { x: DESKTOP.y, y: DESKTOP.x })],
  ];

  test.each(edits)("%s", (_, tab, budget, edit) => {
    const shop = open(DESKTOP, tab);
    const [grid, carousel] = ["Grid", "Carousel"].map((name) => shop.named(name).getComponent(ScrollRect));
    expect(profile(() => edit({ ...shop, grid, carousel })).work).toBeLessThanOrEqual(budget);
  });

  test("5,000 wares have nodes for the rows in view", () => {
    const list = virtualListOf(open(DESKTOP).named("Grid").find("Content"));
    expect([list.length.value, list.rows.value.length]).toEqual([5000, 20]);
  });
});
