import { effect } from "@preact/signals-core";
import { HorizontalLayoutGroup, VisualTransform } from "rect-signals";
import { profile } from "rect-signals/profile";
import { expect, test } from "vitest";
import { box, container, nodeWith, v } from "../support/examples.js";

test("it moves a member on screen, and runs no layout", () => {
  const visual = new VisualTransform({ scale: v(0.5) });
  const member = nodeWith(visual);
  container(v(200, 100), new HorizontalLayoutGroup({ childScaleWidth: true }), [member, nodeWith()]);
  const seen = [];
  effect(() => void seen.push(member.screenRect.value));

  expect(profile(() => (visual.offset.value = v(10, 5)))).toMatchObject({ work: 1, signals: 1 });
  expect([member.layoutRect.value, member.localScale.value]).toEqual([box(0, 0, 100, 100), v(1)]);
  visual.enabled.value = false;
  expect(seen).toEqual([box(25, 25, 50, 50), box(35, 20, 50, 50), box(0, 0, 100, 100)]);
});
