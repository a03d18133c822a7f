import { spawn } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { program, School } from "../web/server.js";
import { figure, median, python, row, seeded, timed } from "./measure.js";

const require = createRequire(import.meta.url);
const expressions = require("math-expressions");
const kas = require("@khanacademy/kas");

const sympy = `
import json, signal, sys, time
from sympy import E, simplify
from sympy.core.cache import clear_cache
from sympy.parsing import sympy_parser as p
rules = p.standard_transformations + (p.implicit_multiplication_application, p.convert_xor)
def give_up(*_): raise TimeoutError
signal.signal(signal.SIGALRM, give_up)
def same(pair):
    signal.alarm(2)
    try:
        a, b = (p.parse_expr(pair[key], {"e": E}, rules) for key in ("expected", "answer"))
        return simplify(a - b) == 0
    except Exception:
        return False
def timed(pair):
    start = time.process_time()
    same(pair)
    return time.process_time() - start
pairs = json.loads(sys.argv[1])
verdicts = [same(pair) for pair in pairs]
seconds = [clear_cache() or timed(pair) for pair in pairs]
signal.alarm(0)
print(json.dumps({"verdicts": verdicts, "seconds": seconds}))`;

/** Every grader but SymPy gets this many comparisons to warm up, and as many again to be timed. */
const comparisons = 4000;

/**
 * CPU seconds for each pair. `run(pair, times)` compares it so many times, and returns the seconds that took.
 * @returns {{mean: number, median: number}}
 */
function timeEach(pairs, run) {
  const times = Math.ceil(comparisons / pairs.length);
  for (const pair of pairs) run(pair, times);
  return summarise(pairs.map((pair) => run(pair, times) / times));
}

const summarise = (seconds) => ({
  mean: seconds.reduce((a, b) => a + b) / seconds.length,
  median: median(seconds),
});

function peer(pairs, same) {
  const verdictOf = ({ expected, answer }) => {
    try {
      return same(expected, answer);
    } catch {
      return false;
    }
  };
  const timing = timeEach(pairs, (pair, times) => {
    const start = process.cpuUsage();
    for (let i = 0; i < times; i++) verdictOf(pair);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1e6;
  });
  return { verdicts: pairs.map(verdictOf), ...timing };
}

/** One running batch command, whose CPU time the kernel counts. It includes reading and writing JSON. */
async function misstep(pairs, command = "compare") {
  const child = spawn(program, [command, "--batch", "-"]);
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const cpu = () => Number(readFileSync(`/proc/${child.pid}/schedstat`, "utf8").split(" ")[0]) / 1e9;
  const times = Math.ceil(comparisons / pairs.length);
  const verdicts = [];
  const run = async (request, i) => {
    const start = cpu();
    child.stdin.write(
      `${JSON.stringify({ ...request, want: undefined, source: undefined })}\n`.repeat(times),
    );
    for (let left = times; left > 0; left--)
      verdicts[i] = JSON.parse((await lines.next()).value).verdict === "correct";
    // The count is brought up to date when the program goes back to waiting.
    await setTimeout(2);
    return (cpu() - start) / times;
  };
  const seconds = [];
  for (const [i, pair] of pairs.entries()) await run(pair, i);
  for (const [i, pair] of pairs.entries()) seconds.push(await run(pair, i));
  child.stdin.end();
  return { verdicts, ...summarise(seconds) };
}

/** Returns the seconds that math-expressions takes a pair. */
export async function comparing(file) {
  const pairs = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => kind === "expression");
  const slow = python(sympy, JSON.stringify(pairs));
  const graders = {
    Misstep: await misstep(pairs),
    "math-expressions": peer(pairs, (a, b) => expressions.fromText(a).equals(expressions.fromText(b))),
    KAS: peer(pairs, (a, b) => kas.compare(kas.parse(a).expr, kas.parse(b).expr).equal),
    "SymPy (once each, after one pass)": { verdicts: slow.verdicts, ...summarise(slow.seconds) },
  };
  console.log(`Comparing ${pairs.length} pairs of expressions`);
  for (const [name, { verdicts, mean, median }] of Object.entries(graders)) {
    const right = pairs.filter(
      ({ want }, i) => [want.verdict].flat().includes("correct") === verdicts[i],
    ).length;
    row(
      name,
      `${right} right`,
      `mean ${figure(1e6 * mean)} µs, ${figure(mean / graders.Misstep.mean)} × Misstep`,
      `median ${figure(1e6 * median)} µs, ${figure(median / graders.Misstep.median)} × Misstep`,
    );
  }
  return graders["math-expressions"].mean;
}

/** Ten lines from a quadratic with brackets to its roots. Every other working has one number changed. */
export async function following() {
  const random = seeded(1);
  const any = (most) => 1 + Math.floor(most * random());
  const workings = Array.from({ length: 200 }, (_, i) => {
    const [a, h, r] = [1 + any(5), any(9), any(9)];
    const c = r * r - h * h;
    const lines = [
      `${a}x(x + ${2 * h}) + 5 = ${a * c + 5}`,
      `${a}x^2 + ${2 * a * h}x + 5 = ${a * c + 5}`,
      `${a}x^2 + ${2 * a * h}x = ${a * c}`,
      `x^2 + ${2 * h}x = ${c}`,
      `x^2 + ${2 * h}x + ${h * h} = ${c} + ${h * h}`,
      `(x + ${h})^2 = ${r * r}`,
      `x + ${h} = ±sqrt(${r * r})`,
      `x + ${h} = ±${r}`,
      `x = -${h} ± ${r}`,
      `x = ${r - h} or x = ${-r - h}`,
    ];
    const changed = any(9);
    if (i % 2) lines[changed] = lines[changed].replace(/\d+(?=\D*$)/, (number) => Number(number) + any(9));
    return { lines };
  });
  const { verdicts, mean, median } = await misstep(workings, "working");
  console.log(`Following ${workings.length} workings of ten lines`);
  const right = verdicts.filter((passed, i) => passed === (i % 2 === 0)).length;
  row("Misstep", `${right} right`, `mean ${figure(1e3 * mean)} ms`, `median ${figure(1e3 * median)} ms`);
}

/** As a person writes it: 300, not 3e+2. */
function written(value, digits) {
  const text = value.toPrecision(digits);
  return text.includes("e+") ? String(Number(text)) : text;
}

/** Answers of one to four digits within a factor of ten of the right one, for each numeric part of the bank. */
function madeUpAnswers(school) {
  const random = seeded(1);
  return school.run(["list"]).flatMap(({ id: problem }) =>
    [1, 2, 3, 4].flatMap((seed) => {
      const { parts, answers, given } = school.run(["show", problem, "--seed", String(seed), "--solution"]);
      return parts
        .filter(({ kind, id }) => kind === "number" && Number.isFinite(Number(answers[id])))
        .flatMap(({ id: part }) =>
          Array.from({ length: 300 }, (_, i) => ({
            problem,
            part,
            given,
            digits: 1 + (i % 4),
            answer: written(answers[part] * 10 ** (2 * random() - 1), 1 + (i % 4)),
          })),
        );
    }),
  );
}

export function diagnosing(peerSeconds) {
  const school = new School();
  const answers = madeUpAnswers(school);
  console.log(`Diagnosing ${answers.length} made-up answers`);
  for (const name of ["with the rubrics", "with no rubric"]) {
    const run = timed(school, ["grade"], answers);
    const results = run.lines();
    const shares = [1, 2, 3, 4].map((digits) => {
      const wrong = results.filter(
        ({ verdict }, i) => verdict === "incorrect" && answers[i].digits === digits,
      );
      const explained = wrong.filter(({ slip, mistakes }) => slip || mistakes.length > 1);
      const share = (some) => `${figure((100 * some.length) / wrong.length)}%`;
      return `${digits}: ${share(explained.filter(({ sure }) => sure))} of ${share(explained)}`;
    });
    const seconds = run.cpu / answers.length;
    row(
      name,
      `sure of all slips and pairs, by digits: ${shares.join(", ")}`,
      `${figure(1e6 * seconds)} µs each`,
      `${figure(seconds / peerSeconds)} × math-expressions`,
    );
    rmSync(school.path("rubrics"), { recursive: true, force: true });
    // A choice may name a mistake, and then its problem needs its rubric.
    const loading = new Set(school.run(["list"]).map(({ id }) => id));
    answers.splice(0, Infinity, ...answers.filter(({ problem }) => loading.has(problem)));
  }
  return school.close();
}
