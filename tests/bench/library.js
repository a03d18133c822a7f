import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { Client, root, School } from "../web/server.js";
import { figure, median, python, row } from "./measure.js";

const size = 10_000;
const names = readdirSync(`${root}/problems`);
const textOf = (folder, i) => readFileSync(`${root}/${folder}/${names[i % names.length]}`, "utf8");

/** Copies the rows of the published problems, since checking ten thousand would take an hour. All are opened to the class. */
const multiply = `
import sqlite3, sys
db = sqlite3.connect(sys.argv[1])
ids = [id for id, in db.execute("SELECT id FROM authored")]
for n in range(len(ids), int(sys.argv[2])):
    pair = (f"copy~{n + 1}", ids[n % len(ids)])
    db.execute("INSERT INTO authored SELECT NULL, ?, owner, shared, chapter, published FROM authored WHERE id = ?", pair)
    for table, columns in [("drafts", "revision, saved_by, problem_text, rubric_text"), ("cards", "stamp, title_en, title_ko, tags, words"),
                           ("versions", "number, problem_file, rubric_file, published_by, published_at")]:
        db.execute(f"INSERT INTO {table} SELECT ?, {columns} FROM {table} WHERE problem = ?", pair)
db.execute("INSERT INTO practice_problems SELECT 1, id FROM authored")
db.commit()
print(0)`;

async function intoFolder(school) {
  for (let i = names.length; i < size; i++) {
    for (const folder of ["problems", "rubrics"])
      writeFileSync(school.path(`${folder}/copy-${i}.yaml`), textOf(folder, i));
  }
}

async function intoDatabase(school, owner) {
  const teacher = await new Client(await school.serve()).signIn(owner);
  for (const name of names) {
    const { id } = await teacher.call("drafts", { copy_of: name.replace(".yaml", "") });
    await teacher.call(`drafts/${encodeURIComponent(id)}/publish`, { revision: 1 });
  }
  await school.stop();
  python(multiply, school.path("school.db"), String(size));
}

/** The milliseconds that the server's threads spend on a job. */
async function cpuOf(school, job) {
  const tasks = `/proc/${school.process.pid}/task`;
  const spent = () =>
    readdirSync(tasks).reduce(
      (sum, task) => sum + parseInt(readFileSync(`${tasks}/${task}/schedstat`, "utf8")),
      0,
    );
  const before = spent();
  await job();
  return (spent() - before) / 1e6;
}

async function measure(label, fill) {
  const school = new School();
  const owner = { id: "t", password: school.run(["teacher", "add", "t", "--class", "c"]).password };
  school.run(["roster", "import", "-", "--class", "c"], "id,name\n1,S\n");
  const [{ password }] = school.run(["roster", "passwords"]);
  await fill?.(school, owner);
  // Files that have only just changed are read again at each look.
  await setTimeout(3000);
  await school.serve();
  const student = await new Client(school).signIn({ class: "c", id: "1", password });
  const teacher = await new Client(school).signIn(owner);
  const pages = () => student.call("work").then(() => student.call("progress"));
  const first = await cpuOf(school, pages);
  const later = [];
  for (let i = 0; i < 30; i++) later.push(await setTimeout(100).then(() => cpuOf(school, pages)));
  const indexing = await cpuOf(school, async () => {
    while ((await teacher.call("library/index", {})).unread > 0);
  });
  const searches = [];
  for (const query of [
    "words=연비",
    "words=e",
    "words=normal+variance&kind=number",
    "words=nowhere",
    "skill=averaging",
    "skip=5000",
  ])
    searches.push(await cpuOf(school, () => teacher.call(`library?${encodeURI(query)}`)));
  for (let skip = 0; skip < 1000; skip += 50) await student.call(`practice?skip=${skip}`);
  const peak = readFileSync(`/proc/${school.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;
  const mean = later.reduce((sum, each) => sum + each) / later.length;
  row(
    label,
    `first pages ${figure(first)} ms`,
    `later ${figure(mean)} ms`,
    `indexing ${figure(indexing)} ms`,
    `search ${figure(median(searches))} ms, at most ${figure(Math.max(...searches))}`,
    `${figure(peak)} MB`,
  );
  await school.close();
}

export async function library() {
  console.log("Library: the server's CPU time, and its peak memory");
  await measure("the shipped bank");
  await measure(`${size} in the folder`, intoFolder);
  await measure(`${size} in the database`, intoDatabase);
}
