import { computed, signal } from "@preact/signals-core";
import { describe, expect, test } from "vitest";
import { LayoutElement, RectTransform, VerticalLayoutGroup } from "rect-signals";
import { expectFresh, fittedList, row, WATCHING, workOf } from "./parts.js";

const COUNT = 200;

describe.each(WATCHING)("%s", (_, watch) => {
  /** Turns off one signal that every row follows. */
  function turnOff(makeRow) {
    const on = signal(true);
    const rows = Array.from({ length: COUNT }, () => makeRow(on));
    const list = fittedList(rows);
    watch(list);
    void list.rect.value;
    const work = workOf(() => {
      on.value = false;
      void list.rect.value;
    });
    expectFresh(list);
    return { rows, work };
  }

  test("rows that all come to ignore layout go back to their anchors, for linear work", () => {
    const { rows, work } = turnOff((on) => {
      const ignoreLayout = computed(() => !on.value);
      return new RectTransform({ components: [new LayoutElement({ preferredHeight: 30, ignoreLayout })] });
    });
    expect(rows.map((each) => each.layoutRect.value.y)).toEqual(rows.map(() => -50));
    expect(work.total).toBeLessThan(COUNT * 20);
  });

  test("disabling the group on every row is linear work", () => {
    const { work } = turnOff(
      (enabled) => new RectTransform({ components: [new VerticalLayoutGroup({ enabled })], children: [row()] }),
    );
    expect(work.total).toBeLessThan(COUNT * 20);
  });
});
