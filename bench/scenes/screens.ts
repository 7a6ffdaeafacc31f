// Whole screens, of the sizes that applications have.
import { type Random, at, gridCell, group, leafTargets, listRow, marker, message, times } from "./parts.js";
import { type Draft, type Spec, type Target, spec } from "./scene.js";

/** A row of buttons across the screen. */
function bar(top: number, y: number, buttons: number, random: Random): Spec {
  const children = times(buttons, () => spec({ width: random(40, 90), height: 24 }));
  return spec({ anchors: at(0, top, 8, y, 1), width: -16, height: 40, group: group("row") }, children);
}

function sidebar(rows: number, random: Random): Spec {
  return spec(
    { anchors: at(0, 0, 16, 64), width: 280, group: group("stack") },
    times(rows, () => listRow(random)),
  );
}

/** A game's screen: a top bar, a party list, a quest log, an action bar and a map. */
export function hud(size: number, random: Random): Draft {
  const scale = size / 100;
  const quests = times(10 * scale, () => spec({ length: random(100, 900) }));
  const actions = times(12 * scale, () => gridCell(random, 48));
  const markers = times(20 * scale, () => marker(random));
  const party = sidebar(8 * scale, random);
  const root = spec({ anchors: at(0, 0), width: 1920, height: 1080 }, [
    bar(0, 8, 8, random),
    party,
    spec({ anchors: at(0.75, 0.25, 0, 0, 1), width: -16, group: group("stack") }, quests),
    spec({ anchors: at(0.5, 1, -160, -120), width: 320, group: group("grid", { cell: 48 }) }, actions),
    spec({ anchors: at(1, 0, -216, 64), width: 200, height: 200 }, markers),
  ]);
  const far: Target = { node: party.children[0]!.children[0]!, field: "height" };
  return { root, container: party, spare: listRow(random), far, local: leafTargets(root, "width") };
}

/** A header, a list of rooms, messages that wrap and a composer. */
export function chat(size: number, random: Random): Draft {
  const messages = times(size / 7, () => message(random));
  const timeline = spec({ anchors: at(0, 0, 312, 64, 1), width: -328, group: group("stack") }, messages);
  const root = spec({ anchors: at(0, 0), width: 1024, height: 768 }, [
    bar(0, 8, 5, random),
    sidebar(size / 16, random),
    timeline,
    bar(1, -48, 4, random),
  ]);
  const far: Target = { node: messages[0]!.children[1]!.children[0]!, field: "height" };
  return { root, container: timeline, spare: message(random), far, local: leafTargets(root, "length") };
}

/** Tabs, categories, a grid of cards that reflows, and the details of one item. */
export function shop(size: number, random: Random): Draft {
  const card = (): Spec =>
    spec({ width: 160, height: 160 }, [
      spec({ anchors: at(0, 0, 4, 4, 1), width: -8, group: group("stack") }, [
        spec({ height: 64 }),
        spec({ length: random(60, 280) }),
        listRow(random),
      ]),
      marker(random),
    ]);
  const cards = spec(
    { anchors: at(0, 0, 312, 64, 0.75), width: -328, group: group("grid", { cell: 160 }) },
    times(size / 10.5, card),
  );
  const details = [...times(3, () => spec({ length: random(300, 1500) })), ...times(5, () => listRow(random))];
  const root = spec({ anchors: at(0, 0), width: 1920, height: 1080 }, [
    bar(0, 8, 6, random),
    sidebar(10, random),
    cards,
    spec({ anchors: at(0.75, 0, 0, 64, 1), width: -16, group: group("stack") }, details),
  ]);
  return {
    root,
    container: cards,
    spare: card(),
    far: { node: cards, field: "gap" },
    local: leafTargets(cards, "width"),
  };
}
