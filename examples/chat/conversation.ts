import { batch, computed, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals-core";
import type { ScrollRect, VirtualList } from "rect-signals";
import { incomingAfter, messagesBefore, replyTo, type Message } from "./messages.js";

const PAGE = 1000;
/** Stands in for a server's answer, in milliseconds. */
const LATENCY = 500;
/** Between incoming messages, in milliseconds. */
const PAUSE = 6000;

/** What the list starts with. Later messages go straight to the list, which edits in logarithmic time. */
export const history: readonly Message[] = messagesBefore(0, 100_000);

// Set by refs, once the timeline has mounted.
export const list: Signal<VirtualList<Message> | null> = signal(null);
export const scroll: Signal<ScrollRect | null> = signal(null);

export const loading: Signal<boolean> = signal(false);
export const count: ReadonlySignal<number> = computed(() => list.value?.length.value ?? history.length);
export const rowCount: ReadonlySignal<number> = computed(() => list.value?.rows.value.length ?? 0);
export const firstRow: ReadonlySignal<number> = computed(() => list.value?.visibleRange.value.start ?? -1);
export const awayFromEnd: ReadonlySignal<boolean> = computed(() => scroll.value?.pinned.value === false);
/** The messages that have come in since the reader left the end. */
export const unread: Signal<number> = signal(0);

export const showLatest = (): void => scroll.value?.scrollToEnd();

export function send(text: string): void {
  const messages = list.value!;
  batch(() => {
    messages.append([replyTo(messages.at(count.value - 1)!, text)]);
    showLatest();
  });
}

/** A reader at the end sees it arrive. Any other stays where they are. */
function receive(): void {
  const messages = list.value;
  if (messages === null) return;
  messages.append([incomingAfter(messages.at(count.value - 1)!)]);
  if (awayFromEnd.value) unread.value++;
}

/** The list keeps what is in view where it is, so there is no scroll position to put back. */
export function loadOlder(): void {
  if (loading.peek()) return;
  loading.value = true;
  setTimeout(() => {
    list.value?.prepend(messagesBefore(list.value.at(0)!.id, PAGE));
    loading.value = false;
  }, LATENCY);
}

effect(() => {
  if (firstRow.value === 0 && awayFromEnd.value) loadOlder();
});

effect(() => {
  if (!awayFromEnd.value) unread.value = 0;
});

// With "?quiet" in the address, nobody else writes.
if (!new URLSearchParams(location.search).has("quiet")) setInterval(receive, PAUSE);
