import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import type { ParseArgsConfig } from "node:util";

/** The parsed flags, by long name. */
export type Flags = Readonly<Record<string, string | boolean | (string | boolean)[] | undefined>>;

export interface Command {
  /** What follows the command's name. */
  readonly usage: string;
  readonly summary: string;
  /** One line for each flag. */
  readonly help: readonly string[];
  readonly flags: NonNullable<ParseArgsConfig["options"]>;
  /** Returns the exit code. */
  run(files: readonly string[], flags: Flags): number | Promise<number>;
}

/** The exit code for bad arguments or a file that cannot be read. */
export const BAD_INPUT = 2;

export function version(): string {
  return (createRequire(import.meta.url)("rect-signals/package.json") as { version: string }).version;
}

export function onlyFile(files: readonly string[]): string {
  if (files.length !== 1) throw new Error(`expected one FILE, but got ${files.length}.`);
  return files[0];
}

/** Where a command's result goes: to `--output`, which must not be the input, or else to stdout. */
export function outputTo(flags: Flags, input: string): (text: string) => void {
  const output = flags.output as string | undefined;
  if (output === undefined) return (text) => void process.stdout.write(text);
  if (resolve(output) === resolve(input)) throw new Error(`-o would overwrite ${input}.`);
  return (text) => writeFileSync(output, text);
}

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** Shows control characters as escapes, so that a name from a file cannot break a line or steer the terminal. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}

export function warn(message: string): void {
  process.stderr.write(`rect-signals: ${printable(message)}\n`);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
