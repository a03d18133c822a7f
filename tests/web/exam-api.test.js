import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { Client, root, School } from "./server.js";

async function examHall(context, count, edit = (text) => text) {
  const school = new School(`${root}/tests/data/bank`);
  context.after(() => school.close());
  for (const file of ["problems/braking.yaml", "rubrics/braking.yaml"].map((name) => school.path(name)))
    writeFileSync(file, edit(readFileSync(file, "utf8")));
  school.run(["roster", "import", "-"], Array.from({ length: count }, (_, i) => `s${i}\n`).join(""));
  school.run(["teacher", "add", "t"]);
  school.run(
    "assignment set --title Midterm --exam true --minutes 30 --course-numbers true braking".split(" "),
  );
  const slips = school.run(["roster", "passwords"]);
  await school.serve();
  return { school, students: await Promise.all(slips.map((slip) => new Client(school).signIn(slip))) };
}

/** Every reply to one student, with the clock's readings taken out. */
async function sit(student) {
  const replies = [];
  const call = async (path, body) => {
    const response = await student.send(body ? "POST" : "GET", `/api/${path}`, body);
    const text = (await response.text()).replace(/"(seconds_left|at)":("[^"]*"|\d+)/g, "");
    replies.push(`${path} ${response.status} ${text}`);
  };
  const lookAround = async () => {
    for (const path of ["work", "progress", "practice", "exams/1", "openings/1"]) await call(path);
    await call("openings", { problem: "braking" });
    await call("openings", { problem: "braking", assignment: 1, fresh: true });
    await call("openings/1/figures", { figure: "skid", sliders: {} });
    await call("attempts/1/dispute", { text: "Is it right?" });
    for (const move of ["help", "skip", "give-up", "step", "deny", "reflect"])
      await call("openings/1/moves", { part: "braking", move, answer: "10", attempt: 1 });
  };
  await call("openings", { assignment: 1 });
  for (const typed of [
    { part: "braking", answer: "40", working: ["20 / 5 = 4", "10 * 4 = 40"] },
    { part: "total", move: "draft", answer: "", working: ["40 + 16 = 56"] },
    { part: "total", answer: "56 +" },
    { part: "total", answer: "56 m" },
  ]) {
    await call("openings/1/reading", typed);
    await call("openings/1/moves", typed);
    await lookAround();
  }
  await call("exams/1/hand-in", {});
  await lookAround();
  return replies;
}

test("the same answers, right by one key and wrong by another, get the same replies until release", async (context) => {
  const figure = `figures:
  skid: {caption: The skid, after: braking, panels: [{x: {from: 0, to: 99, label: x}, y: {from: 0, to: 1, label: y}, marks: [{draw: point, x: braking, y: 0.5}]}]}\n`;
  const withFigure = (text) => (text.includes("statement:") ? text + figure : text);
  const otherKey = (text) =>
    withFigure(text)
      .replace("mean_speed: v / 2", "mean_speed: v / 4")
      .replace("{mean_speed: v}", "{mean_speed: v / 2}")
      .replace(/^(checks|examples):\n.*\n/m, "");
  const halls = [await examHall(context, 1, withFigure), await examHall(context, 1, otherKey)];
  const [right, wrong] = await Promise.all(halls.map(({ students }) => sit(students[0])));
  assert.deepEqual(wrong, right);
  assert.equal(right.filter((reply) => reply.startsWith("openings/1/moves 200")).length, 4);
  const marks = [];
  for (const { school, students } of halls) {
    school.run(["exam", "release", "1", "marks"]);
    marks.push((await students[0].call("work")).assignments[0].score);
  }
  assert.ok(marks[0] === 1 && marks[1] <= 0.5, String(marks));
});

test("kill -9 in the middle of an exam loses no acknowledged answer, and the clock goes on", async (context) => {
  const { school, students } = await examHall(context, 20);
  for (const student of students) student.opening = (await student.call("openings", { assignment: 1 })).id;
  let serial = 1000;
  const typeOn = async (student) => {
    for (;;) {
      student.sent = ++serial;
      const move = { part: "total", move: serial % 3 ? "draft" : "answer", answer: String(serial) };
      if (!(await student.call(`openings/${student.opening}/moves`, move).catch(() => null))) return;
      student.acknowledged = student.sent;
      if (move.move === "answer") student.finished = student.sent;
    }
  };
  for (let round = 0; round < 5; round++) {
    const typing = Promise.all(students.map(typeOn));
    await pause(150 + 41 * round);
    await school.stop("SIGKILL");
    await typing;
    await school.serve();
    for (const student of students) {
      const { parts, assignment } = await student.call(`openings/${student.opening}`);
      const { finished, draft } = parts[1].paper;
      // The save that was under way may have been stored too.
      const [kept, last] = [finished, draft ?? finished].map((typed) => typed && Number(typed.answer));
      assert.ok([student.acknowledged, student.sent].includes(last));
      assert.ok([student.finished, student.sent].includes(kept));
      Object.assign(student, { acknowledged: last, finished: kept });
      assert.equal(assignment.exam.state, "writing");
    }
  }
  assert.ok(students.every(({ finished }) => finished));
});
