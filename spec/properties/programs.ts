import { batch, computed, effect, signal, untracked } from "@preact/signals-core";
import fc from "fast-check";
import { deepStrictEqual, equal, ok } from "node:assert/strict";
import * as core from "rect-signals";
import { layoutDifference } from "rect-signals/testing";

// Random programs with no true cycle: each value, tree and row depends only on what was declared before it. A value has
// a signal to read, and a `model` that works the same number out from plain data with no layout engine.

const { ContentSizeFitter, LayoutElement, MeasuredElement, RectTransform, ScrollRect, VerticalLayoutGroup } = core;

const record = (model) => fc.record(model, { noNullPrototype: true });
const index = fc.nat(40);
const anyRow = record({
  how: fc.constantFrom("plain", "option", "callback", "field", "active", "effect", "breakpoint", "padded"),
  from: index,
});

const declaration = fc.oneof(
  record({ kind: fc.constant("signal"), value: fc.nat(5) }),
  record({ kind: fc.constantFrom("sum", "step", "choice"), a: index, b: index, c: index }),
  record({
    kind: fc.constantFrom("column", "scroll", "bound", "virtual"),
    from: index,
    rows: fc.array(anyRow, { maxLength: 3 }),
    /** An earlier tree to go under, or none. */
    under: fc.option(index),
  }),
);

const simpleStep = fc.oneof(
  { weight: 3, arbitrary: record({ kind: fc.constant("write"), at: index, value: fc.nat(5) }) },
  record({ kind: fc.constant("add"), at: index, row: anyRow }),
  record({ kind: fc.constantFrom("remove", "hide", "reorder", "reparent", "scroll", "read"), at: index, by: index }),
);

const step = fc.oneof(
  simpleStep,
  record({ kind: fc.constantFrom("batch", "effect"), steps: fc.array(simpleStep, { maxLength: 5 }) }),
);

export const programs = record({
  declarations: fc.array(declaration, { minLength: 1, maxLength: 12, size: "max" }),
  effects: fc.array(fc.array(index, { minLength: 1, maxLength: 3 }), { maxLength: 6 }),
  steps: fc.array(step, { maxLength: 12, size: "max" }),
});

const pick = (list, at) => list[at % list.length];
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const heightOf = (number) => 10 + 10 * (Math.round(number / 10 + number) % 7);
const countOf = (number) => Math.round(number / 10 + number) % 9;
const range = (length) => Array.from({ length }, (_, i) => i);
const fitted = () => [new VerticalLayoutGroup(), new ContentSizeFitter({ verticalFit: "preferredSize" })];
const TOP = { anchorMin: { x: 0, y: 1 }, anchorMax: { x: 1, y: 1 }, pivot: { x: 0, y: 1 }, sizeDelta: { x: 0, y: 0 } };
const VIEW = 60;

const valueOf = (cell, model, toNumber = Number) => ({ cell, model, read: () => toNumber(cell.value) });

function derive(values, { kind, a, b, c }) {
  const [first, second, third] = [a, b, c].map((at) => pick(values, at));
  const formula = {
    sum: (get) => get(first) + get(second),
    step: (get) => (get(first) > 30 ? 3 : 1),
    choice: (get) => (countOf(get(first)) % 2 ? get(second) : get(third)),
  }[kind];
  const cell = computed(() => formula((value) => value.read()));
  return valueOf(cell, () => formula((value) => value.model()));
}

function makeRow({ how, from }, { sources, wide }) {
  const source = how === "breakpoint" || how === "padded" ? wide : pick(sources, from);
  const height = computed(() => heightOf(source.read()));
  const isEven = (number) => countOf(number) % 2 === 0;
  const element = new LayoutElement({ preferredHeight: how === "option" ? height : 20 });
  const components = {
    callback: [new MeasuredElement({ preferredHeight: () => height.value })],
    field: fitted(),
    breakpoint: [new MeasuredElement({ preferredWidth: () => height.value, preferredHeight: () => height.value })],
    padded: [new VerticalLayoutGroup({ padding: computed(() => height.value / 2) })],
  }[how] ?? [element];
  const node = new RectTransform({
    components,
    active: how === "active" ? computed(() => isEven(source.read())) : true,
  });
  if (how === "field") {
    node.getComponent(VerticalLayoutGroup).childControlHeight.value = false;
    node.addChild(new RectTransform({ sizeDelta: computed(() => ({ x: 1, y: height.value })) }));
  }
  if (how === "effect") core.layoutEffect(node, () => void (element.preferredHeight.value = height.value));
  const row = { node, how, hidden: false };
  row.model = () => {
    if (row.hidden || (how === "active" && !isEven(source.model()))) return 0;
    return how === "plain" || how === "active" ? 20 : heightOf(source.model());
  };
  return row;
}

function makeTree({ kind, from, rows: declared }, sources) {
  const source = pick(sources, from);
  const items = computed(() => range(countOf(source.read())));
  // A breakpoint on the list's own width, which its rows may follow. They are never wide enough to change it.
  const widthOf = (number) => (countOf(number) % 3 === 0 ? 600 : 300);
  const width = computed(() => widthOf(source.read()));
  const isWide = computed(() => tree.list.width.value > 400);
  const tree = { kind, sources, wide: valueOf(isWide, () => Number(widthOf(source.model()) > 400)), rows: null };
  const total = () => (tree.rows ? sum(tree.rows.map((row) => row.model())) : 15 * countOf(source.model()));
  const create = () => new RectTransform({ components: [new LayoutElement({ preferredHeight: 15 })] });
  const values = [];
  if (kind !== "virtual") {
    tree.list = new RectTransform({ ...TOP, components: fitted() });
    if (kind !== "scroll")
      tree.node = new RectTransform({ width, components: [new VerticalLayoutGroup()], children: [tree.list] });
    if (kind === "bound") core.bindChildren(tree.list, items, { create });
    const count = () => tree.rows?.length ?? countOf(source.model());
    values.push(valueOf(tree.list.children, count, ({ length }) => length));
  }
  if (kind === "scroll" || kind === "virtual") {
    const bar = new RectTransform({ name: "Scrollbar Vertical", children: [new RectTransform({ name: "Handle" })] });
    const viewport = new RectTransform({
      ...TOP,
      name: "Viewport",
      anchorMin: { x: 0, y: 0 },
      children: tree.list ? [tree.list] : [],
    });
    const scroll = new ScrollRect({
      movementType: "clamped",
      verticalScrollbarVisibility: "autoHideAndExpandViewport",
    });
    tree.scroll = scroll;
    tree.node = new RectTransform({ width, height: VIEW, components: [scroll], children: [viewport, bar] });
    if (kind === "virtual") {
      const list = new core.VirtualList(scroll, { items, create, rowHeight: 15 });
      tree.list = list.content;
      values.push(valueOf(list.length, () => countOf(source.model())));
    }
    values.push(
      valueOf(
        scroll.maxScrollOffset,
        () => Math.max(total() - VIEW, 0),
        ({ y }) => y,
      ),
    );
    values.push(valueOf(bar.active, () => Number(total() > VIEW)));
  }
  if (kind === "column" || kind === "scroll") {
    tree.rows = declared.map((row) => makeRow(row, tree));
    tree.list.setChildren(tree.rows.map((row) => row.node));
  }
  values.push(valueOf(tree.list.height, total));
  return { tree, values };
}

function declare(declarations) {
  const world = { signals: [], values: [], trees: [], screen: new RectTransform() };
  for (const each of [{ kind: "signal", value: 1 }, ...declarations]) {
    if (each.kind === "signal") {
      const cell = signal(each.value);
      world.signals.push(cell);
      world.values.push(valueOf(cell, () => cell.peek()));
    } else if ("a" in each) {
      world.values.push(derive(world.values, each));
    } else {
      const { tree, values } = makeTree(each, [...world.values]);
      if (each.under !== null) world.screen.addChild(tree.node);
      world.trees.push(tree);
      world.values.push(...values);
    }
  }
  return world;
}

/** Returns whether the step reads a value. */
function take(world, { kind, at, by, value, row }) {
  if (kind === "write") return void (pick(world.signals, at).value = value);
  if (kind === "read") {
    const { read, model } = (by % 4 === 0 && pick(world.trees, at)?.wide) || pick(world.values, at);
    equal(read(), model(), `value ${at % world.values.length}, read in mid-step`);
    return true;
  }
  const tree = pick(world.trees, at);
  const target = tree?.rows && pick(tree.rows, by);
  if (kind === "reparent") tree?.node.setParent(tree.node.parent.peek() ? null : world.screen);
  if (kind === "scroll") tree?.scroll?.scrollTo({ y: by * 5 });
  if (kind === "add" && tree?.rows) tree.list.addChild(tree.rows[tree.rows.push(makeRow(row, tree)) - 1].node);
  if (kind === "remove" && target) tree.rows.splice(tree.rows.indexOf(target), 1)[0].node.dispose();
  if (kind === "reorder" && target) target.node.setSiblingIndex(at % 3);
  if (kind === "hide" && target && target.how !== "active")
    target.node.active.value = !(target.hidden = !target.hidden);
  // A new row reads what it is to follow, and the other two read the tree.
  return kind === "add" || kind === "scroll" || kind === "reparent";
}

const ids = new Map();
const idOf = (node) => ids.get(node) ?? ids.set(node, ids.size).get(node);
const describe = (value) => JSON.stringify(Array.isArray(value) ? value.map(idOf) : value);

export function runProgram({ declarations, effects, steps }) {
  ids.clear();
  const world = declare(declarations);
  const positions = world.trees.flatMap(({ scroll, list }) => [list.screenRect, scroll?.scrollOffset ?? list.rect]);
  const cells = [...world.values.map(({ cell }) => cell), ...positions, ...world.trees.map(({ wide }) => wide.cell)];
  const logs = effects.map((picks) => {
    const log = { read: () => picks.map((at) => describe(pick(cells, at).value)), seen: [] };
    effect(() => void log.seen.push(log.read()));
    return log;
  });
  const chore = signal(null);
  effect(() => void (chore.value && untracked(chore.value)));

  for (const each of steps) {
    let hasRead = false;
    // Inside an effect, signals-core itself reruns the readers of a plain signal that is written and put back.
    const isOverwritten = ({ kind, at }, i, all) =>
      kind === "write" &&
      all
        .slice(i + 1)
        .some((later) => later.kind === kind && pick(world.signals, later.at) === pick(world.signals, at));
    const inner = each.kind === "effect" ? each.steps.filter((...args) => !isOverwritten(...args)) : each.steps;
    const takeAll = () => inner.forEach((one) => (hasRead = take(world, one) || hasRead));
    if (each.kind === "batch") batch(takeAll);
    else if (each.kind === "effect") chore.value = takeAll;
    else batch(() => take(world, each));

    for (const { read, seen } of logs) {
      const [before, ...runs] = seen.splice(0);
      const now = read();
      seen.push(now);
      deepStrictEqual(runs.at(-1) ?? before, now, "an effect is out of date");
      ok(runs.length <= 1, `an effect ran ${runs.length} times: ${JSON.stringify([before, ...runs])}`);
      // As with any computed, a value that is read in a batch has changed, even if it then changes back.
      ok(runs.length === 0 || hasRead || String(before) !== String(now), `an effect ran again on ${now}`);
    }
    world.values.forEach(
      ({ read, model }, at) => at % 3 === steps.indexOf(each) % 3 && equal(read(), model(), `value ${at}`),
    );
  }
  world.values.forEach(({ read, model }, at) => equal(read(), model(), `value ${at}`));
  for (const { node, rows } of world.trees) {
    if (rows?.some(({ how }) => how === "callback" || how === "breakpoint") || node.parent.value !== null) continue;
    equal(layoutDifference(node, core.fromJSON(core.toJSON(node))), null);
  }
}
