import { expect, test } from "vitest";
import { examplesOf, pages } from "../support/docs.js";
import { useBrowser } from "./harness.js";

const open = useBrowser();
const HEADER = "export const checks = []; const checkInDocs = (...pair) => checks.push(structuredClone(pair));";

test.each(pages.flatMap((page) => examplesOf(page, " browser", HEADER)))("$page, line $line", async ({ write }) => {
  const { run } = await open(write());
  for (const [actual, expected] of await run(({ checks }) => checks)) expect(actual).toEqual(expected);
});
