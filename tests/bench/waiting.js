import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Client, School } from "../web/server.js";
import { figure, row, smallBank, timed } from "./measure.js";

/** Holds one moment of the database for five seconds, as a long backup does. */
const slowReader = `
import sqlite3, sys, time
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.execute("BEGIN").execute("SELECT count(*) FROM attempts").fetchall()
print(flush=True)
time.sleep(5)`;

/** 30,000 attempts. A tenth of them share a mistake that the rubric lacks, and the rest are right. */
function fillLog(school) {
  const seeds = Array.from(
    { length: 10 },
    (_, seed) => school.run(["show", "braking", "--seed", `${seed}`]).given,
  );
  const lines = seeds.flatMap(({ v, a }, seed) =>
    Array.from({ length: 3000 }, (_, i) => {
      const answer = ((v * v) / (2 * a) + (i % 10 === 0 ? -0.8 : 0.8) * v).toFixed(3);
      return { student: `s${i}`, problem: "braking", seed, part: "total", answer };
    }),
  );
  timed(school, ["submit"], lines);
}

/** The longest that any of these students waits, each answering every 20 ms while `job` runs. */
async function longestWait(students, job) {
  let running = true;
  let longest = 0;
  const answering = students.map(async ({ client, opening }) => {
    while (running) {
      const start = performance.now();
      await client.call(`openings/${opening}/moves`, { part: "braking", answer: `${1000 + (start % 1000)}` });
      longest = Math.max(longest, performance.now() - start);
      await setTimeout(20);
    }
  });
  const start = performance.now();
  const note = await job();
  running = false;
  const seconds = (performance.now() - start) / 1000;
  await Promise.all(answering);
  return [`${figure(longest)} ms`, `the job took ${figure(seconds)} s`, note ?? []].flat();
}

export async function waiting() {
  const school = new School(smallBank);
  const account = school.run(["teacher", "add", "t", "--class", "default"]);
  fillLog(school);
  await school.serve();
  const teacher = await new Client(school).signIn(account);
  const call = (path, body) => teacher.call(`classes/1/${path}`, body);
  const jobs = {
    quiet: () => setTimeout(3000),
    "a regrade": async () => {
      const problem = school.path("problems/braking.yaml");
      writeFileSync(problem, readFileSync(problem, "utf8").replace("answer: total", "answer: 2 * total"));
      const { changed } = await call("regrade", { may_lower: true });
      writeFileSync(problem, readFileSync(problem, "utf8").replace("answer: 2 * total", "answer: total"));
      await call("regrade", { may_lower: true });
      return `twice ${changed} changed`;
    },
    "an adoption": async () =>
      `${(await call("discoveries", (await call("discoveries"))[0])).changed} changed`,
    "making sign-in slips": async () => `${(await call("passwords", {})).length} slips`,
    "an erase, while a report and a backup read": async () => {
      const reader = spawn("/usr/bin/python3", ["-c", slowReader, school.path("school.db")]);
      await once(reader.stdout, "data");
      await Promise.all([call("report"), call("erase", { student: "s2999" })]);
    },
  };
  console.log("The longest wait for an answer, in a class of 3,000 with 30,000 attempts");
  let next = 0;
  for (const [name, job] of Object.entries(jobs)) {
    const slips = await call("passwords", { students: Array.from({ length: 10 }, () => `s${next++}`) });
    const students = await Promise.all(
      slips.map(async (slip) => {
        const client = await new Client(school).signIn(slip);
        return { client, opening: (await client.call("openings", { problem: "braking" })).id };
      }),
    );
    row(name, ...(await longestWait(students, job)));
  }
  await school.close();
}
