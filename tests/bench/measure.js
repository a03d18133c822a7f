import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { program, root } from "../web/server.js";

export const smallBank = `${root}/tests/data/bank`;

/** Runs a command of Misstep's, and returns its lines of JSON with its CPU seconds, wall seconds and peak megabytes. */
export function timed(school, words, requests) {
  if (requests)
    writeFileSync(school.path("batch.jsonl"), requests.map((request) => JSON.stringify(request)).join("\n"));
  const batch = requests ? ["--batch", school.path("batch.jsonl")] : [];
  const start = performance.now();
  const run = spawnSync("/usr/bin/time", ["-f", "%U %S %M", program, ...words, ...batch, ...school.options], {
    encoding: "utf8",
    maxBuffer: 2e9,
  });
  const wall = (performance.now() - start) / 1000;
  if (run.status !== 0) throw new Error(run.stderr);
  const [user, system, kilobytes] = run.stderr.trim().split("\n").at(-1).split(" ").map(Number);
  return {
    cpu: user + system,
    wall,
    megabytes: kilobytes / 1024,
    lines: () =>
      run.stdout
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line)),
  };
}

export const python = (code, ...words) =>
  JSON.parse(execFileSync("/usr/bin/python3", ["-c", code, ...words], { encoding: "utf8" }));

export const repeated = (items, times) => Array.from({ length: times }, () => items).flat();

export const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

export const figure = (value) => Number(value.toPrecision(3)).toLocaleString("en");

export const row = (what, ...figures) => console.log(`  ${what.padEnd(44)}${figures.join("; ")}`);

/** A seeded stream in [0, 1). */
export function seeded(state) {
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
