import { effect } from "@preact/signals-core";
import {
  FlowLayoutGroup,
  hitTest,
  Image,
  LayoutDirection,
  RectTransform,
  SafeArea,
  snappedScreenRect,
  VisualTransform,
  type Component,
} from "rect-signals";
import { follow } from "../scenes/follow.js";
import type { Feature } from "../suite/feature.js";
import type { Timed } from "../suite/time.js";

function icons(count: number, ...components: Component[]): RectTransform {
  const children = Array.from(
    { length: count },
    (_, i) => new RectTransform({ components: [new Image({ spriteSize: { x: 16 + (i % 7) * 8, y: 32 } })] }),
  );
  const flow = new RectTransform({
    sizeDelta: { x: 800, y: 600 },
    components: [new FlowLayoutGroup(), ...components],
    children,
  });
  void flow.rect.value;
  return flow;
}

/** Times a write of 0 and 1 by turns, in a tree that a renderer follows. */
function toggling(node: RectTransform, write: (step: number) => void): Timed {
  let step = 0;
  follow(node);
  return { run: () => write((step = 1 - step)) };
}

function reflow(count: number): Timed {
  const flow = icons(count);
  return toggling(flow, (step) => (flow.width.value = 800 + 100 * step));
}

function hitting(count: number): Timed {
  const flow = icons(count);
  return { run: () => void hitTest(flow, { x: 10, y: 10 }) };
}

export default {
  "resize a flow of 1,000 images": () => reflow(1_000),
  "resize a flow of 10,000 images": () => reflow(10_000),
  "change one sprite in a flow of 1,000": () => {
    const flow = icons(1_000);
    const image = flow.children.value[500].getComponent(Image)!;
    return toggling(flow, (step) => (image.spriteSize.value = { x: 16 + step, y: 32 }));
  },
  "add and remove the last of a flow of 10,000": () => {
    const flow = icons(10_000);
    const last = flow.children.value.at(-1)!;
    return toggling(flow, (step) => last.setParent(step === 1 ? null : flow));
  },
  "mirror a flow of 1,000": () => {
    const mirror = new LayoutDirection();
    return toggling(icons(1_000, mirror), (step) => (mirror.direction.value = step ? "leftToRight" : "rightToLeft"));
  },
  "change the insets round a flow of 1,000": () => {
    const area = new SafeArea();
    const root = new RectTransform({ sizeDelta: { x: 800, y: 600 }, children: [icons(1_000, area)] });
    return toggling(root, (step) => (area.insets.value = { left: 44 * step, right: 0, top: 0, bottom: 0 }));
  },
  "shake one member of 10,000": () => {
    const member = icons(10_000).children.value[5_000];
    const visual = member.addComponent(new VisualTransform());
    effect(() => void member.worldCorners.value);
    return toggling(member, (step) => (visual.offset.value = { x: step, y: 0 }));
  },
  "hit test 10,000 nodes": () => hitting(10_000),
  "hit test 100,000 nodes": () => hitting(100_000),
  "snap 1,000 nodes": () => {
    const nodes = icons(1_000).children.value;
    return { run: () => nodes.forEach((node) => snappedScreenRect(node, 1.5)) };
  },
} satisfies Feature;
