import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Client, root, School } from "./server.js";

async function classAtWork(context) {
  const school = new School(`${root}/tests/data/bank`);
  context.after(() => school.close());
  school.run(["roster", "import", "-"], Array.from({ length: 20 }, (_, i) => `s${i}\n`).join(""));
  school.run(["teacher", "add", "t"]);
  const slips = school.run(["roster", "passwords"]);
  await school.serve();
  const students = await Promise.all(slips.map((slip) => new Client(school).signIn(slip)));
  for (const student of students)
    student.opening = (await student.call("openings", { problem: "braking" })).id;
  return { school, students };
}

let serial = 1000;

/** Answers until the server goes, and returns the answers that it acknowledged. */
async function answerUntilStopped(student) {
  const acknowledged = [];
  for (;;) {
    const answer = String(++serial);
    const turn = await student
      .call(`openings/${student.opening}/moves`, { part: "braking", answer })
      .catch(() => null);
    if (!turn) return acknowledged;
    acknowledged.push(answer);
  }
}

async function stopUnderLoad(school, students, signal, milliseconds) {
  const load = Promise.all(students.map(answerUntilStopped));
  await pause(milliseconds);
  const status = await school.stop(signal);
  return { status, acknowledged: (await load).flat() };
}

async function storedAnswers(students) {
  const views = await Promise.all(students.map((student) => student.call(`openings/${student.opening}`)));
  return new Set(views.flatMap(({ parts }) => parts[0].turns.map(({ said }) => said)));
}

test("an acknowledged attempt survives kill -9 at any moment", async (context) => {
  const { school, students } = await classAtWork(context);
  const all = [];
  for (let round = 0; round < 8; round++) {
    all.push(...(await stopUnderLoad(school, students, "SIGKILL", 60 + 37 * round)).acknowledged);
    await school.serve();
    const stored = await storedAnswers(students);
    assert.deepEqual(
      all.filter((answer) => !stored.has(answer)),
      [],
    );
  }
  assert.ok(all.length > 0);
});

test("SIGTERM answers every request that it has taken on", async (context) => {
  const { school, students } = await classAtWork(context);
  const { status, acknowledged } = await stopUnderLoad(school, students, "SIGTERM", 400);
  assert.equal(status, 0);
  await school.serve();
  assert.deepEqual(await storedAnswers(students), new Set(acknowledged));
});

test("a backup of a live database restores", async (context) => {
  const { school, students } = await classAtWork(context);
  for (const student of students)
    await student.call(`openings/${student.opening}/moves`, { part: "braking", answer: "1" });
  school.run(["backup", school.path("copy.db")]);
  assert.throws(() => school.run(["backup", school.path("copy.db")]), /exists already/);
  await students[0].call(`openings/${students[0].opening}/moves`, { part: "braking", answer: "2" });
  await school.stop();
  school.options[3] = school.path("copy.db");
  await school.serve();
  assert.equal(school.run(["report"]).attempts, students.length);
  assert.deepEqual(await storedAnswers(students), new Set(["1"]));
});
