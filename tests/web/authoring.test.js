import assert from "node:assert/strict";
import { execFileSync, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse, stringify } from "yaml";
import { audit, desktop, launch, press, see, visit } from "./browser.js";
import { program, root, School } from "./server.js";

const read = (path) => readFileSync(`${root}/${path}`, "utf8");
const schemas = {
  problems: JSON.parse(read("data/schemas/problem.json")),
  rubrics: JSON.parse(read("data/schemas/rubric.json")),
};
const fits = (folder, value) => ajv.validate(schemas[folder], value);
const ajv = new Ajv({ allowUnionTypes: true });

function scratch(context) {
  const school = new School(`${root}/tests/data/bank`);
  context.after(() => school.close());
  return school;
}

/** Starts the server as a page says to, but on a free port, and stops it once it has served its first page. */
async function tryServing(command, school) {
  const words = [...command.split(" ").slice(1), "--port", "0"];
  const server = spawn(program, words, { cwd: school.folder, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(server, "exit");
  try {
    const [said] = await Promise.race([once(server.stdout, "data"), exited]);
    const address = String(said).match(/http:[/\d.:]+\d/);
    assert.ok(address, `${command} ended with ${said}`);
    assert.ok((await fetch(address[0])).ok);
  } finally {
    server.kill();
    await exited;
  }
}

/** Writes each file that a page shows, and runs each command, expecting the lines shown under it. */
async function follow(page, school) {
  let commands = 0;
  for (const [, kind, body] of read(page).matchAll(/```(yaml|console)\n([^]*?)```/g)) {
    if (kind === "yaml") {
      const path = school.path(body.match(/^# (\S+)/)[1]);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, body);
      assert.ok(fits(path.split("/").at(-2), parse(body)), ajv.errorsText());
      continue;
    }
    for (const [command, ...expected] of body
      .split(/^\$ /m)
      .slice(1)
      .map((lines) => lines.trim().split("\n"))) {
      if (command.startsWith("misstep serve")) {
        await tryServing(command, school);
        continue;
      }
      const printed = execSync(command.replace(/^(build\/)?misstep/, `'${program}'`), {
        cwd: school.folder,
        encoding: "utf8",
      });
      for (const line of expected) assert.ok(printed.includes(line), `${command} printed:\n${printed}`);
      commands++;
    }
  }
  assert.ok(commands > 0);
}

for (const page of [
  "README.md",
  "docs/tutorial.md",
  "docs/reference.md",
  "docs/kinds.md",
  "docs/quick-start.ko.md",
]) {
  test(`the examples of ${page} run as shown`, (context) => follow(page, scratch(context)));
}

test("a new problem passes its check, and overwrites nothing", (context) => {
  const school = scratch(context);
  school.run(["new", "왕복"]);
  assert.deepEqual(school.run(["check", "왕복"]), []);
  assert.throws(() => school.run(["new", "braking"]), /exists already/);
  assert.throws(() => school.run(["new", "../elsewhere"]), /must be/);
});

test("the preview draws a vector's arrow, and tells faults in the page's language", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const school = scratch(context);
  const statement = String.raw`**힘(force)**은 $\vec{F} = m\vec{a}$, 2*a*b`;
  const parts = { p: { ask: "A", answer: 3 } };
  writeFileSync(school.path("problems/force.yaml"), stringify({ format: 1, title: "T", statement, parts }));
  writeFileSync(school.path("rubrics/forse.yaml"), "format: 1");
  await school.serve("--demo");
  const page = await visit(browser, `${school.address}/#/preview/force`, desktop, "ko-KR");
  await press(page, "선생님 화면 보기");
  await see(page, "이렇게 이름을 바꿔 주세요: rubrics/force.yaml");
  // The arrow is 0.471 em wide in KaTeX's metrics.
  const arrow = page.locator(".katex .accent svg").first();
  const ems = await arrow.evaluate(
    (svg) =>
      svg.getBoundingClientRect().width /
      parseFloat(svg.ownerDocument.defaultView.getComputedStyle(svg).fontSize),
  );
  assert.ok(Math.abs(ems - 0.471) < 0.05, `the arrow is ${ems} em wide`);
  await audit(page, "preview-arrow");
});

test("every file of the bank fits its schema", () => {
  for (const folder of Object.keys(schemas)) {
    for (const name of readdirSync(`${root}/${folder}`).filter((file) => file !== "misconceptions.yaml")) {
      assert.ok(fits(folder, parse(read(`${folder}/${name}`))), `${name}: ${ajv.errorsText()}`);
    }
  }
});

test("the schemas know the same keys as the loader", () => {
  const code = readdirSync(`${root}/engine/bank`)
    .filter((name) => /^loading.cpp|_reader.cpp/.test(name))
    .map((name) => read(`engine/bank/${name}`))
    .join("");
  const lists = [...code.matchAll(/(?:allow_keys\(\s*|Names \w+|problem, )\{("[^}]*)\}/g)].map(
    ([, list]) => list,
  );
  const inSchemas = new Set();
  JSON.stringify(schemas, (key, value) => {
    if (key === "properties") for (const name of Object.keys(value)) inSchemas.add(name);
    return value;
  });
  assert.deepEqual([...inSchemas].sort(), [...new Set(lists.join().match(/\w+/g))].sort());
});

function* mapsIn(value) {
  if (typeof value !== "object") return;
  if (!Array.isArray(value)) yield value;
  for (const inner of Object.values(value)) yield* mapsIn(inner);
}

test("what a schema refuses, the loader refuses", async (context) => {
  const school = scratch(context);
  await follow("docs/reference.md", school);
  school.options[1] = school.path("bank");
  let refused = 0;
  for (const folder of Object.keys(schemas)) {
    const path = school.path(`bank/${folder}/throw.yaml`);
    const file = parse(readFileSync(path, "utf8"));
    const compare = (change) => {
      if (fits(folder, file)) return;
      writeFileSync(path, stringify(file));
      assert.throws(() => school.run(["show", "throw"]), /throw.yaml:\d+/, change);
      refused++;
    };
    for (const map of [...mapsIn(file)]) {
      for (const [key, value] of Object.entries(map)) {
        delete map[key];
        compare(`without ${key}`);
        map[key] = value;
      }
      map.stray = 1;
      compare(`a stray key beside ${Object.keys(map)}`);
      delete map.stray;
    }
    writeFileSync(path, stringify(file));
  }
  assert.ok(refused > 60);
});

test("every link of the installed manual leads to a file, and to a heading that is in it", (context) => {
  const prefix = scratch(context).path("prefix");
  execFileSync("cmake", ["--install", dirname(program), "--prefix", prefix]);
  const manual = `${prefix}/share/doc/misstep`;
  const anchorsOf = (text) =>
    [...text.matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\d -]/gu, "")
        .replaceAll(" ", "-"),
    );
  const pages = ["README.md", ...readdirSync(`${manual}/docs`).map((name) => `docs/${name}`)];
  let links = 0;
  for (const page of pages.filter((name) => name.endsWith(".md"))) {
    const prose = readFileSync(`${manual}/${page}`, "utf8").replace(/```[^]*?```|`.*?`/g, "");
    for (const [link, path, anchor] of prose.matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)) {
      const target = path ? `${manual}/${dirname(page)}/${path}` : `${manual}/${page}`;
      assert.ok(existsSync(target), `${page}: ${link}`);
      if (anchor) assert.ok(anchorsOf(readFileSync(target, "utf8")).includes(anchor), `${page}: ${link}`);
      links++;
    }
  }
  assert.ok(links > 50);
});
