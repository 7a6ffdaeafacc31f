import { batch, computed, effect, signal } from "@preact/signals-core";
import { expect, test, vi } from "vitest";
import * as core from "../../lib/reactive/signals-core.js";

// One test for each private member of signals-core that we rely on. If one fails after an upgrade, its meaning changed.

class Held extends core.HeldEffect {
  heard = 0;
  notified() {
    this.heard++;
  }
}

class Pulled extends core.PulledComputed {
  log = [];
  refresh() {
    this.log.push(this.isReadByComputed ? "refresh in a computed" : "refresh");
    if (this.version === 0) this.hold("first", 1, false);
  }
  subscribed(first, caches) {
    this.log.push(`subscribed ${first} ${caches}`);
  }
  abandoned() {
    this.log.push("abandoned");
  }
}

function holding(read) {
  const held = new Held();
  held.track(() => void read());
  return held;
}

test("c runs an effect and N notifies it, so one that overrides N does not run by itself", () => {
  const source = signal(1);
  const read = vi.fn(() => source.value);
  const held = holding(read);
  source.value = 2;
  expect([read.mock.calls.length, held.heard]).toEqual([1, 1]);
});

test("s is the first source, and a link's S and n are its source and the next link", () => {
  const [a, b] = [signal(1), computed(() => 2)];
  expect(core.sourcesOf(holding(() => a.value + b.value))).toEqual([a, b]);
  expect(core.hasSources(holding(() => 0))).toBe(false);
});

test("i is a version, on a source and on a link, and h brings a source up to date", () => {
  const source = signal(1);
  const parity = computed(() => source.value % 2);
  const held = holding(() => parity.value);
  const changedAt = (value) => ((source.value = value), core.sourcesChanged(held));
  expect([3, 4].map(changedAt)).toEqual([false, true]);
  core.acceptSources(held);
  expect(core.sourcesChanged(held)).toBe(false);
});

test("f says that a computed is running, or outdated", () => {
  const source = signal(1);
  let held = null;
  const inner = computed(() => (source.value, held !== null && core.isBlocked(held)));
  const outer = computed(() => inner.value);
  held = holding(() => outer.value);
  source.value = 2;
  expect([inner.value, core.isBlocked(held)]).toEqual([true, false]);
});

test("v and f hold what readers get or are thrown, and N has them compare versions", () => {
  const [pulled, seen] = [new Pulled(), []];
  effect(() => void seen.push(pulled.value));
  batch(() => pulled.notify());
  batch(() => (pulled.hold("second", 2, false), pulled.notify()));
  expect(seen).toEqual(["first", "second"]);
  pulled.hold(new Error("third"), 3, true);
  expect(() => pulled.value).toThrow("third");
});

test("S and U subscribe and unsubscribe, t is the first subscriber, and n the present reader", () => {
  const pulled = new Pulled();
  const copy = computed(() => pulled.value);
  const stops = [effect(() => void pulled.value), effect(() => void copy.value)];
  for (const stop of stops) stop();
  const subscriptions = ["subscribed true false", "refresh", "subscribed false true", "refresh in a computed"];
  expect(pulled.log).toEqual([...subscriptions, "abandoned"]);
});

test("a link made by hand passes notifications on, until it is taken away", () => {
  const [pulled, source] = [new Pulled(), signal(1)];
  pulled.relay(source);
  const held = holding(() => pulled.value);
  source.value = 2;
  core.sourcesChanged(held);
  pulled.relay(null);
  source.value = 3;
  expect(held.heard).toBe(1);
});

test("a computed keeps a refusal for good, unless a changed link is put before its sources", () => {
  const held = new Held();
  const first = computed(() => {
    expect(() => held.track(() => void second.value)).toThrow(expect.toSatisfy(core.isRefusal));
    return 1;
  });
  const second = computed(() => first.value + 1);
  void first.value;
  expect(() => second.value).toThrow("Cycle detected");
  core.forgetRefusals(held);
  expect(second.value).toBe(2);
});

test("a computed with no subscriber asks its sources again only after some signal has been written", () => {
  const pulled = new Pulled();
  const copy = computed(() => pulled.value);
  void copy.value;
  pulled.hold("second", 2, false);
  const before = copy.value;
  core.expireCaches();
  expect([before, copy.value]).toEqual(["first", "second"]);
});

test("a version that behaves otherwise is refused on first use", async () => {
  vi.resetModules();
  vi.doMock("@preact/signals-core", async (original) => {
    const real = await original();
    return { ...real, Effect: class {} };
  });
  const { RectTransform } = await import("rect-signals");
  expect(() => new RectTransform().rect).toThrow(expect.objectContaining({ code: "unsupported-signals" }));
  vi.doUnmock("@preact/signals-core");
});
