import { CHINESE, EMOJI, ENGLISH } from "./phrases.js";

const ROLES = ["You", "Design", "You", "Engine", "Art", "Playtest"] as const;
type Role = (typeof ROLES)[number];
const OTHERS: readonly Role[] = ROLES.filter((role) => role !== "You");

export interface Message {
  readonly id: number;
  readonly role: Role;
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  /** Whether the message before it is someone else's. */
  readonly startsTurn: boolean;
}

const SEED = 7;
const OPENED_AT: number = Date.now();
const INTERVAL = 170_000;

/** The same arguments always choose alike, so any part of the history can be made on its own. */
function choose<T>(options: readonly T[], id: number, question: number): T {
  let hash = Math.imul(id * 8 + question + SEED, 0x9e3779b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return options[((hash ^ (hash >>> 13)) >>> 0) % options.length];
}

const roleOf = (id: number): Role => choose(ROLES, id, 0);
const LANGUAGES = [ENGLISH, ENGLISH, CHINESE];
const SHAPES = ["short", "short", "short", "long", "long", "cheerful", "cheerful", "emoji"] as const;

function textOf(id: number): string {
  const phrases = choose(LANGUAGES, id, 1);
  const [first, second, emoji] = [choose(phrases, id, 2), choose(phrases, id, 3), choose(EMOJI, id, 4)];
  const shape = choose(SHAPES, id, 5);
  if (shape === "emoji") return emoji + choose(EMOJI, id, 6);
  if (shape === "cheerful") return `${first} ${emoji}`;
  return shape === "long" && first !== second ? first + (phrases === CHINESE ? "" : " ") + second : first;
}

/** The `count` messages before the one with an id, oldest first. Ids below 0 are older than the page. */
export function messagesBefore(end: number, count: number): Message[] {
  return Array.from({ length: count }, (_, index) => {
    const id = end - count + index;
    const role = roleOf(id);
    return { id, role, text: textOf(id), time: OPENED_AT + id * INTERVAL, startsTurn: role !== roleOf(id - 1) };
  });
}

export function replyTo(last: Message, text: string): Message {
  return { id: last.id + 1, role: "You", text, time: Date.now(), startsTurn: last.role !== "You" };
}

/** What someone else writes next. */
export function incomingAfter(last: Message): Message {
  const id = last.id + 1;
  const role = choose(OTHERS, id, 0);
  return { id, role, text: textOf(id), time: Date.now(), startsTurn: role !== last.role };
}
