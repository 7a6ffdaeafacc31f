import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import { alias } from "../vitest.config.js";

const root: string = fileURLToPath(new URL(".", import.meta.url));

/** The gallery, and each folder that has a page. */
const pages: string[] = [".", ...readdirSync(root)].map((name) => join(root, name, "index.html")).filter(existsSync);

export default defineConfig({
  root,
  base: "./",
  appType: "mpa",
  resolve: { alias },
  build: { rolldownOptions: { input: pages } },
});
