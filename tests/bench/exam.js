import { Agent, request } from "node:http";
import { setTimeout as pause } from "node:timers/promises";
import { Client, School } from "../web/server.js";
import { figure, row, seeded } from "./measure.js";

const count = 1000;
const problems = ["fuel-economy", "standard-error", "chain-rule", "gaussian-cloud", "coin-coordinates"];
const [startingMs, savingMs, lastSaveMs] = [10_000, 5000, 2000];

/** A student's calls, each timed under a heading. Node's fetch would take more of the cores than the server does. */
function timedCalls({ school, headers }, times) {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  return (heading, path, body) =>
    new Promise((resolve, reject) => {
      const start = performance.now();
      request(
        `${school.address}/api/${path}`,
        { agent, headers, method: body ? "POST" : "GET" },
        async (response) => {
          const text = Buffer.concat(await response.toArray()).toString();
          (times[heading] ??= []).push(performance.now() - start);
          if (response.statusCode === 200) resolve(JSON.parse(text));
          else reject(new Error(`${path}: ${text}`));
        },
      )
        .on("error", reject)
        .end(body && JSON.stringify(body));
    });
}

/** Does what the page does, and returns the last acknowledged answer in each box. */
async function sit(call, random, end) {
  await pause(random() * startingMs);
  await call("starting", "openings", { assignment: 1 });
  const sheet = (await call("starting", "exams/1")).problems;
  const boxes = [];
  for (const { opening } of sheet) {
    const { parts } = await call("starting", `openings/${opening}`);
    boxes.push(
      ...parts.filter(({ box }) => box.options.length === 0).map(({ id }) => ({ opening, part: id })),
    );
  }
  const saved = new Map();
  const save = async (heading) => {
    const box = boxes[Math.floor(random() * boxes.length)];
    const answer = (1 + 98 * random()).toFixed(2);
    await call(heading, `openings/${box.opening}/moves`, { part: box.part, answer });
    saved.set(box, answer);
  };
  for (let next = Date.now() + savingMs; next < end - lastSaveMs - 1000; next += savingMs) {
    await pause(next - Date.now());
    await save("saving");
  }
  await pause(end - lastSaveMs - Date.now());
  await save("ending");
  await pause(end - Date.now());
  while ((await call("ending", "exams/1")).exam.state === "writing") await pause(1500);
  return saved;
}

export async function exam() {
  const school = new School();
  const account = school.run(["teacher", "add", "t", "--class", "default"]);
  school.run(["roster", "import", "-"], Array.from({ length: count }, (_, i) => `s${i}\n`).join(""));
  const slips = school.run(["roster", "passwords"]).values();
  await school.serve();
  const students = [];
  const signIn = async () => {
    for (const slip of slips) students.push(await new Client(school).signIn(slip));
  };
  await Promise.all(Array.from({ length: 20 }, signIn));
  const teacher = await new Client(school).signIn(account);
  await teacher.call("classes/1", { time_zone: "UTC" });
  // A due time is met until the end of its minute.
  const end = Math.ceil((Date.now() + 45_000) / 60_000) * 60_000;
  const due = new Date(end - 60_000).toISOString().slice(0, 16);
  await teacher.call("classes/1/assignments", { title: "Final", exam: true, problems, due });
  const times = {};
  const watch = async () => {
    for (; Date.now() < end; await pause(3000)) await teacher.call("classes/1/assignments/1/sittings");
  };
  const watching = watch();
  const outcomes = await Promise.allSettled(
    students.map((student, i) => sit(timedCalls(student, times), seeded(7919 * (i + 1)), end)),
  );
  await watching;
  await teacher.call("classes/1/assignments/1/release", { what: "marks" });
  let lost = 0;
  for (const [i, { value = [] }] of outcomes.entries()) {
    for (const [{ opening, part }, answer] of value) {
      const { turns } = (await students[i].call(`openings/${opening}`)).parts.find(({ id }) => id === part);
      lost += turns.at(-1)?.said.includes(answer) ? 0 : 1;
    }
  }
  console.log(`An exam of ${problems.length} problems for ${count} students`);
  for (const [heading, all] of Object.entries(times))
    row(
      heading,
      `${all.length} requests`,
      `p99 ${figure(all.sort((a, b) => a - b)[Math.floor(0.99 * all.length)])} ms`,
    );
  const errors = outcomes.filter(({ reason }) => reason);
  row("in all", `${errors.length} errors ${errors[0]?.reason.message ?? ""}`.trim(), `${lost} answers lost`);
  await school.close();
}
