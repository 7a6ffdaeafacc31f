import { check, isRecord, refusal, show, unknownOption, type Subject } from "./options.js";

/** Throws unless `options` is an object with no key but the known ones. */
export function checkKeys(options: unknown, known: readonly string[], subject: Subject): void {
  if (!isRecord(options)) {
    const problem = `options must be an object, { ${known.join(", ")} }, not ${show(options)}.`;
    throw refusal(subject, "invalid-value", "options", problem);
  }
  for (const key in options) if (!known.includes(key)) throw unknownOption(subject, key, known);
}

/** The same, where each known key is a switch. */
export function checkSwitches(options: object, known: readonly string[], subject: Subject): void {
  checkKeys(options, known, subject);
  for (const key in options) {
    const value: unknown = options[key as keyof object];
    if (value !== undefined) check({ kind: "boolean", default: false }, value, subject, key);
  }
}
