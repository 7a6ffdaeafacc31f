// Small Unity projects on the disk, and the command run in this process.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { run } from "../../lib/cli/run.js";
import { box, canvas, instance, rect, ref, script, stretched, unity, xy } from "../unity/files.js";

export async function cli(...args) {
  const output = { stdout: "", stderr: "" };
  const spies = [
    ...["stdout", "stderr"].map((name) =>
      vi.spyOn(process[name], "write").mockImplementation((text) => !!(output[name] += text)),
    ),
    vi.spyOn(console, "log").mockImplementation((text) => void (output.stdout += `${text}\n`)),
  ];
  const status = await run(args);
  for (const spy of spies) spy.mockRestore();
  return { status, ...output };
}

/** Writes a project. A file given as `[guid, content]` gets a `.meta` too. */
export function project(files) {
  const root = mkdtempSync(join(tmpdir(), "rect-signals-"));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const at = (path = "") => join(root, path);
  const write = (some) => {
    for (const [path, given] of Object.entries(some)) {
      const [guid, content] = Array.isArray(given) ? given : [undefined, given];
      mkdirSync(dirname(at(path)), { recursive: true });
      writeFileSync(
        at(path),
        typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content),
      );
      if (guid) writeFileSync(at(`${path}.meta`), `guid: ${guid}\n`);
    }
  };
  const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  const git = (...args) => execFileSync("git", [...identity, ...args], { cwd: root, stdio: "pipe" });
  for (const folder of ["Assets", "ProjectSettings"]) mkdirSync(at(folder));
  write(files);
  return {
    at,
    write,
    git,
    commit: () => [["init"], ["add", "-A"], ["commit", "-m", "work"]].forEach((args) => git(...args)),
    /** The lists of all the files together, and each finding in a few words. */
    async check(path = "", ...args) {
      const { status, stdout, stderr } = await cli("check", at(path), "--json", ...args);
      const { files, coverage } = JSON.parse(stdout);
      const keys = ["findings", "asDesigned", "notChecked", "moved"];
      const lists = Object.fromEntries(keys.map((key) => [key, files.flatMap((file) => file[key])]));
      const found = lists.findings.map(({ rule, paths }) =>
        [rule, ...paths.map((each) => each.split("/").at(-1))].join(" "),
      );
      return { status, stderr, coverage, found, ...lists };
    },
  };
}

export const image = script("Image");
export const scaler = (x = 1920, y = 1080, mode = 1) =>
  script("CanvasScaler", `m_UiScaleMode: 1, m_ReferenceResolution: ${xy(x, y)}, m_ScreenMatchMode: ${mode}`);
export const screen = (children, scaling = scaler()) => unity(rect("Canvas", "", [canvas(), scaling], children));
export const tile = (name, x, y, width, height, children = [], parts = []) =>
  rect(name, box(x, y, width, height), [image, ...parts], children);
export const button = (name, x, y = 0, children = []) =>
  tile(name, x, y, 200, 60, children, [script("4e29b1a8efbd4b44bb3f3716e73f07ff")]);
export const inactive = (node) => ({ ...node, active: false });

const BUILT_IN_FONT = "m_Font: {fileID: 10102, guid: 0000000000000000e000000000000000}";
export const label = (text, fields = "") =>
  rect("Label", stretched, [
    script("Text", `m_Text: "${text}", m_FontData: {${BUILT_IN_FONT}, m_FontSize: 40, ${fields}}`),
  ]);

/** Adds an instance of a prefab under the nth node of a file that `unity` wrote. */
export function withInstance(text, guid, { under = 0, id = 9000, changes = "" } = {}) {
  return text + instance(id, guid, `m_TransformParent: ${ref(10 * under + 11)}, m_Modifications: [${changes}]`);
}
