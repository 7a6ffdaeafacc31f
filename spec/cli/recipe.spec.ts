import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { repository } from "../support/docs.js";
import { cli, project, screen, tile } from "./projects.js";

test("the manual's workflow fails a pull request only for what it broke", async () => {
  const workflow = load(readFileSync(join(repository, "docs/cli.md"), "utf8").match(/```yaml\n(.*?)```/s)[1]);
  const { steps } = workflow.jobs.layout;
  const command = steps.find(({ run }) => run?.startsWith("npx rect-signals")).run;
  const report = steps.at(-1).with.path;

  const menuAt = (x) => screen([tile("Menu", x, 0, 400, 60)]);
  const game = project({ "Assets/Old.prefab": menuAt(1000), "Assets/Menu.prefab": menuAt(0) });
  game.commit();
  game.git("update-ref", "refs/remotes/origin/main", "HEAD");
  const args = command
    .replace('"origin/$GITHUB_BASE_REF"', "origin/main")
    .split(" ")
    .slice(2)
    .map((arg) => (arg === "Assets" || arg === report ? game.at(arg) : arg));
  expect((await cli(...args)).status).toBe(0);

  game.write({ "Assets/Menu.prefab": menuAt(1000) });
  game.commit();
  const { status, stdout } = await cli(...args);
  expect(status).toBe(1);
  expect(stdout.match(/^::error file=[^,]+/gm)).toEqual(["::error file=Assets/Menu.prefab"]);
  expect(readFileSync(game.at(report), "utf8")).toContain("<svg");
});
