// ./run bench [grading | following | serving | waiting | scaling | library | exam] [PAIRS.jsonl]
import { cpus } from "node:os";
import { root } from "../web/server.js";
import { exam } from "./exam.js";
import { comparing, diagnosing, following } from "./grading.js";
import { library } from "./library.js";
import { scaling } from "./scaling.js";
import { serving } from "./serving.js";
import { waiting } from "./waiting.js";

const words = process.argv.slice(2);

async function grading() {
  await diagnosing(
    await comparing(words.find((word) => word.endsWith(".jsonl")) ?? `${root}/tests/data/pairs.jsonl`),
  );
}

const all = [grading, following, serving, waiting, scaling, library, exam];
const chosen = all.filter(({ name }) => words.includes(name));
console.log(`${cpus().length} × ${cpus()[0].model}`);
for (const benchmark of chosen.length > 0 ? chosen : all) await benchmark();
