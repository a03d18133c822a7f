import { copyFileSync } from "node:fs";
import { Client, School } from "../web/server.js";
import { figure, median, row, smallBank, timed } from "./measure.js";

/** Round by round, so that each student's rows lie spread through the file as they do after a term. */
function answers(students, rounds, group = () => "c") {
  return Array.from({ length: students * rounds }, (_, i) => {
    const [student, round] = [i % students, Math.floor(i / students)];
    return {
      class: group(student),
      student: `s${student}`,
      problem: "braking",
      seed: Math.floor(round / 5),
      part: "total",
      answer: String(90 + round),
    };
  });
}

function typical(school, words, count = 7) {
  const runs = Array.from({ length: count }, () => timed(school, words));
  return { wall: median(runs.map(({ wall }) => wall)), megabytes: runs[0].megabytes };
}

async function measured(work) {
  const school = new School(smallBank);
  const result = await work(school);
  await school.close();
  return result;
}

function classOf(students, rounds, group) {
  return measured((school) => {
    const all = answers(students, rounds, group);
    const submits = Array.from({ length: Math.ceil(all.length / 200_000) }, (_, i) =>
      timed(school, ["submit"], all.slice(200_000 * i, 200_000 * (i + 1))),
    );
    return { submit: submits[0], report: typical(school, ["report", "--class", "c"]) };
  });
}

function bankOf(size) {
  return measured((school) => {
    for (let i = 1; i < size; i++) {
      for (const folder of ["problems", "rubrics"])
        copyFileSync(`${smallBank}/${folder}/braking.yaml`, school.path(`${folder}/p${i}.yaml`));
    }
    return typical(school, ["check"], 3);
  });
}

/** The median seconds for one student's threads, among so many students. */
function threadsAmong(students) {
  return measured(async (school) => {
    timed(school, ["submit"], answers(students, 10));
    const account = school.run(["teacher", "add", "t", "--class", "c"]);
    const teacher = await new Client(await school.serve()).signIn(account);
    const seconds = [];
    for (let i = 0; i < 101; i++) {
      const start = performance.now();
      await teacher.call(`classes/1/threads?student=s${i}`);
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds);
  });
}

function peakMemory() {
  return measured((school) => {
    timed(school, ["submit"], answers(3000, 100));
    console.log("Peak memory with 300,000 attempts");
    const exports = ["xlsx", "canvas", "moodle", "log", "log-xlsx"].map((format) => [
      "export",
      "--format",
      format,
      school.path(format),
    ]);
    for (const words of [["report"], ...exports]) {
      const { megabytes, wall } = timed(school, words);
      row(words.slice(0, 3).join(" "), `${figure(megabytes)} MB`, `${figure(wall)} s`);
    }
  });
}

export async function scaling() {
  const growth = (name, small, large) =>
    row(
      name,
      `time ${figure(large.wall / small.wall)} ×`,
      `memory ${figure(large.megabytes / small.megabytes)} ×`,
      `${figure(small.wall)} s → ${figure(large.wall)} s`,
    );
  console.log("Ten times the work");
  growth("check: 100 → 1,000 problems", await bankOf(100), await bankOf(1000));
  const base = await classOf(300, 10);
  for (const [name, larger] of [
    ["300 → 3,000 students", await classOf(3000, 10)],
    ["3,000 → 30,000 attempts", await classOf(300, 100)],
  ]) {
    growth(`submit: ${name}`, base.submit, larger.submit);
    growth(`report: ${name}`, base.report, larger.report);
  }
  row(
    "one student's threads: 300 → 3,000 students",
    `time ${figure((await threadsAmong(3000)) / (await threadsAmong(300)))} ×`,
  );
  await peakMemory();
  console.log("A report on 300 students with 20 attempts each");
  const shared = await classOf(50_100, 20, (student) =>
    student % 167 === 0 ? "c" : `other${student % 167}`,
  );
  growth("alone → among a million attempts", (await classOf(300, 20)).report, shared.report);
}
