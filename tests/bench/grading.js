import { readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { School } from "../web/server.js";
import { figure, python, repeated, row, seeded, timed } from "./measure.js";

const require = createRequire(import.meta.url);
const expressions = require("math-expressions");
const kas = require("@khanacademy/kas");

const sympy = `
import json, signal, sys, time
from sympy import E, simplify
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
start = time.process_time()
verdicts = [same(pair) for pair in json.loads(sys.argv[1])]
signal.alarm(0)
print(json.dumps({"verdicts": verdicts, "seconds": (time.process_time() - start) / len(verdicts)}))`;

/** Mean CPU seconds a pair, once the JIT has had one pass to warm up. */
function peer(pairs, same) {
  const pass = () =>
    pairs.map(({ expected, answer }) => {
      try {
        return same(expected, answer);
      } catch {
        return false;
      }
    });
  const verdicts = pass();
  const start = process.cpuUsage();
  for (let i = 0; i < 5; i++) pass();
  const { user, system } = process.cpuUsage(start);
  return { verdicts, seconds: (user + system) / 1e6 / 5 / pairs.length };
}

/** Returns the seconds that math-expressions takes a pair. */
export function comparing(school, file) {
  const pairs = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => kind === "expression");
  const many = repeated(
    pairs.map(({ kind, expected, answer, variables }) => ({ kind, expected, answer, variables })),
    Math.ceil(40_000 / pairs.length),
  );
  const run = timed(school, ["compare"], many);
  const graders = {
    Misstep: {
      verdicts: run.lines().map(({ verdict }) => verdict === "correct"),
      seconds: run.cpu / many.length,
    },
    "math-expressions": peer(pairs, (a, b) => expressions.fromText(a).equals(expressions.fromText(b))),
    KAS: peer(pairs, (a, b) => kas.compare(kas.parse(a).expr, kas.parse(b).expr).equal),
    SymPy: python(sympy, JSON.stringify(pairs)),
  };
  console.log(`Comparing ${pairs.length} pairs of expressions`);
  for (const [name, { verdicts, seconds }] of Object.entries(graders)) {
    const right = pairs.filter(
      ({ want }, i) => [want.verdict].flat().includes("correct") === verdicts[i],
    ).length;
    row(
      name,
      `${right} right`,
      `${figure(1e6 * seconds)} µs a pair`,
      `${figure(seconds / graders.Misstep.seconds)} × Misstep`,
    );
  }
  return graders["math-expressions"].seconds;
}

/** Three- and four-digit answers within a factor of ten of the right one, for each numeric part of the bank. */
function madeUpAnswers(school) {
  const random = seeded(1);
  return school.run(["list"]).flatMap(({ id: problem }) =>
    [1, 2, 3, 4].flatMap((seed) => {
      const { parts, answers, given } = school.run(["show", problem, "--seed", String(seed), "--solution"]);
      return parts
        .filter(({ kind }) => kind === "number")
        .flatMap(({ id: part }) =>
          Array.from({ length: 150 }, (_, i) => ({
            problem,
            part,
            given,
            answer: (answers[part] * 10 ** (2 * random() - 1)).toPrecision(3 + (i % 2)),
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
    const wrong = run.lines().filter(({ verdict }) => verdict === "incorrect");
    const explained = wrong.filter(({ slip, mistakes }) => slip || mistakes.length > 1).length;
    const seconds = run.cpu / answers.length;
    row(
      name,
      `${figure((100 * explained) / wrong.length)}% get a slip or a pair`,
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
