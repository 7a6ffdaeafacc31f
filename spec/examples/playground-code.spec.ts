import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { fromJSON, toJSON } from "rect-signals";
import { anyScene } from "rect-signals/testing";
import { expect, test } from "vitest";
import { toCode } from "../../examples/playground/model/to-code.js";
import { repository } from "../support/docs.js";

test("the playground's code builds the subtree that it was copied from", async () => {
  const name = '"`${process.exit()}`\\\n</script>';
  const label = { name, components: [{ type: "Text", text: name, monospace: { charWidth: 5, lineHeight: 9 } }] };
  const children = [label, ...fc.sample(anyScene(), { seed: 1, numRuns: 60 }).map(({ root }) => root)];
  const tree = fromJSON({ version: 1, root: { children } });

  const path = join(repository, "spec/.docs/copied-code.ts");
  mkdirSync(join(path, ".."), { recursive: true });
  writeFileSync(path, toCode(tree));
  expect(toJSON((await import(path)).node)).toEqual(toJSON(tree));
});
