import { execFile, execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { Client, root, School } from "../web/server.js";
import { figure, python, row } from "./measure.js";

const students = 1000;
const seconds = 4;
const problems = [
  "fuel-economy",
  "coin-coordinates",
  "dual-arrows",
  "crowd-velocity",
  "gaussian-cloud",
  "standard-error",
];

const bareSqlite = `
import sqlite3, sys, time
db = sqlite3.connect(sys.argv[1], isolation_level=None)
db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (text)")
start, count = time.monotonic(), 0
while time.monotonic() - start < 3:
    db.execute("INSERT INTO rows VALUES ('an answer')")
    count += 1
print(count / (time.monotonic() - start))`;

async function seat(school, slips) {
  const parts = problems.map((problem) => school.run(["show", problem]).parts[0].id);
  const lines = [];
  const seatEach = async (queue) => {
    for (const slip of queue) {
      const student = await new Client(school).signIn(slip);
      for (const [i, problem] of problems.entries()) {
        const { id } = await student.call("openings", { problem });
        lines.push([student.headers.Cookie, student.headers["X-CSRF-Token"], id, parts[i]].join(" "));
      }
    }
  };
  const queue = slips.values();
  await Promise.all(Array.from({ length: 20 }, () => seatEach(queue)));
  writeFileSync(school.path("desks.txt"), lines.join("\n"));
}

let loads = 0;

async function load(school, duration) {
  const wrk = `ulimit -n 4096; exec wrk -t1 -c${students} -d${duration}s --timeout 20s -s "$0" "$1" -- "$2" ${++loads}`;
  const { stdout } = await promisify(execFile)("bash", [
    "-c",
    wrk,
    `${root}/tests/bench/submit.lua`,
    school.address,
    school.path("desks.txt"),
  ]);
  const run = JSON.parse(stdout.trim().split("\n").at(-1));
  const peak = readFileSync(`/proc/${school.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
  return { ...run, peak, rate: run.requests / run.seconds };
}

async function seated(project = root) {
  const school = new School(project, `${project}/build/misstep`);
  const account = school.run(["teacher", "add", "t", "--class", "default"]);
  school.run(["roster", "import", "-"], Array.from({ length: students }, (_, i) => `s${i}\n`).join(""));
  const slips = school.run(["roster", "passwords"]);
  await school.serve();
  await seat(school, slips);
  return { school, account, slips };
}

/** Release 1.0 with its own bank, which is built once from the history. */
function firstRelease() {
  const folder = `${root}/build/release-1.0`;
  const build = `mkdir -p "$0" && git archive 5d11c9d | tar -x -C "$0" &&
    cmake -S "$0" -B "$0/build" -G Ninja -DBUILD_TESTING=OFF && cmake --build "$0/build"`;
  if (!existsSync(`${folder}/build/misstep`)) execFileSync("bash", ["-c", build, folder], { cwd: root });
  return folder;
}

export async function serving() {
  const earlier = await seated(firstRelease());
  const released = await load(earlier.school, seconds);
  await earlier.school.close();
  const { school, account, slips } = await seated();
  const teacher = await new Client(school).signIn(account);
  const bare = python(bareSqlite, school.path("bare.db"));
  console.log(`Signed-in submissions over ${students} connections`);
  row("bare SQLite, durable one-row commits", `${figure(bare)} a second`);
  const show = (name, run, ...more) =>
    row(
      name,
      `${figure(run.rate)} a second`,
      `p99 ${figure(run.p99)} ms`,
      `${run.errors} errors`,
      `peak ${figure(run.peak)} MB`,
      ...more,
    );

  show("release 1.0, quiet", released);
  const quiet = await load(school, seconds);
  show(
    "quiet",
    quiet,
    `${figure(quiet.rate / bare)} × bare SQLite`,
    `${figure(quiet.rate / released.rate)} × release 1.0`,
  );

  let reports = 0;
  let loading = true;
  const readReports = async () => {
    for (; loading; reports++) await teacher.call("classes/1/report");
  };
  const others = Promise.all([
    readReports(),
    ...slips.slice(0, 300).map((slip) => new Client(school).signIn(slip)),
  ]);
  const busy = await load(school, seconds);
  loading = false;
  await others;
  show(`with ${reports} reports and 300 sign-ins`, busy, `p99 ${figure(busy.p99 / quiet.p99)} × quiet`);
  const long = await load(school, 10 * seconds);
  show("ten times as long", long, `${figure(long.rate / quiet.rate)} × quiet`);
  await school.close();
}
