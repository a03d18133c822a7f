import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { test } from "node:test";
import Ajv from "ajv";
import { parse, stringify } from "yaml";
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

/** Writes each file that a page shows, and runs each command, expecting the lines shown under it. */
function follow(page, school) {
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

for (const page of ["README.md", "docs/tutorial.md", "docs/reference.md", "docs/quick-start.ko.md"]) {
  test(`the examples of ${page} run as shown`, (context) => follow(page, scratch(context)));
}

test("a new problem passes its check, and overwrites nothing", (context) => {
  const school = scratch(context);
  school.run(["new", "왕복"]);
  assert.deepEqual(school.run(["check", "왕복"]), []);
  assert.throws(() => school.run(["new", "braking"]), /exists already/);
  assert.throws(() => school.run(["new", "../elsewhere"]), /must be/);
});

test("every file of the bank fits its schema", () => {
  for (const folder of Object.keys(schemas)) {
    for (const name of readdirSync(`${root}/${folder}`).filter((file) => file !== "misconceptions.yaml")) {
      assert.ok(fits(folder, parse(read(`${folder}/${name}`))), `${name}: ${ajv.errorsText()}`);
    }
  }
});

test("the schemas know the same keys as the loader", () => {
  const code = ["loading", "problem_reader", "question_reader", "rubric_reader", "figure_reader"]
    .map((name) => read(`engine/bank/${name}.cpp`))
    .join("");
  const lists = [...code.matchAll(/(?:allow_keys\(\s*|Names keys|problem, )\{("[^}]*)\}/g)].map(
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

test("what a schema refuses, the loader refuses", (context) => {
  const school = scratch(context);
  follow("docs/reference.md", school);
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
