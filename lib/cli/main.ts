#!/usr/bin/env node
import { BAD_INPUT, warn } from "./command.js";
import { run } from "./run.js";

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") warn(error.message);
  process.exit(error.code === "EPIPE" ? undefined : BAD_INPUT);
});

process.exitCode = await run(process.argv.slice(2));
