import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { launch, phone, visit } from "./browser.js";
import { Client, School } from "./server.js";

let school, browser, teacher, student, passer;

/** For each problem with figures, what its student is shown at each stage, on the course's numbers. */
const stages = {};
/** What is wrong with the figures on a phone, anywhere in the bank. */
const flaws = { unseen: [], covered: [], idle: [] };

/** Runs in the page. Finds the marks that are too small to see, and the texts that lie across something. */
function inspect() {
  const found = { unseen: [], covered: [] };
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const boxOf = (element) => {
    const { x, y, width, height } = element.getBBox();
    // A text's own box has the font's line spacing in it.
    const baseline = element.y?.baseVal[0].value;
    const [top, bottom] = baseline === undefined ? [y, y + height] : [baseline - 10, baseline + 2];
    return { left: x, right: x + width, top, bottom };
  };
  const pointsOf = (path) =>
    path
      .getAttribute("d")
      .split("M")
      .flatMap((stroke) => {
        const corners = stroke.split("L").map((pair) => pair.split(" ").map(parseFloat));
        return corners.slice(1).flatMap(([x, y], i) => {
          const [x0, y0] = corners[i];
          const count = Math.min(Math.ceil(Math.hypot(x - x0, y - y0)) + 1, 1000);
          return Array.from({ length: count }, (_, k) => {
            const [left, top] = [x0 + ((x - x0) * k) / count, y0 + ((y - y0) * k) / count];
            return { left, right: left, top, bottom: top };
          });
        });
      });
  for (const plot of document.querySelectorAll(".plot")) {
    const all = (selector) => [...plot.querySelectorAll(selector)];
    for (const mark of all(".curve, .area, .arrow, .speck.yours")) {
      const { width, height } = mark.getBoundingClientRect();
      const size = mark.matches(".area") ? Math.min(width, height) : Math.hypot(width, height);
      if (size < (mark.matches(".yours") ? 8 : 4))
        found.unseen.push(`${mark.classList} is ${size.toFixed(1)} px`);
    }
    const ink = all(".curve, .arrow, .axis").flatMap(pointsOf);
    for (const text of all("text").filter(({ textContent }) => textContent)) {
      const box = boxOf(text);
      const under = all("text, .dot")
        .filter((other) => other !== text && meet(box, boxOf(other)))
        .map((other) => other.textContent || "a dot");
      if (text.matches(".label") && ink.some((point) => meet(box, point))) under.push("a line");
      if (box.left < 0 || box.right > plot.viewBox.baseVal.width) under.push("the edge");
      found.covered.push(...under.map((what) => `"${text.textContent}" lies across ${what}`));
    }
  }
  return found;
}

async function pageOf(client, path) {
  const page = await visit(browser, `${school.address}/healthz`, phone);
  const [name, value] = client.headers.Cookie.split("=");
  await page.context().addCookies([{ name, value, url: school.address }]);
  await page.goto(`${school.address}/#/${path}`);
  await page.locator("main h1").waitFor();
  return page;
}

/** Changing the language draws the page afresh. */
async function inspectInBothLanguages(page, where) {
  for (const [language, other] of [
    ["한국어", "English"],
    ["English", "한국어"],
  ]) {
    const text = await page.locator("main").textContent();
    await page.locator("#header button", { hasText: language }).dispatchEvent("click");
    await page.locator("#header button", { hasText: other }).waitFor();
    await page.waitForFunction((old) => document.querySelector("main").textContent !== old, text);
    for (const [kind, found] of Object.entries(await page.evaluate(inspect)))
      flaws[kind].push(...found.map((flaw) => `${where}, ${language}: ${flaw}`));
  }
}

/** The figures of an opening as it stands, each also with every slider at either end. */
async function figuresOf(client, opening, where) {
  const path = `openings/${opening}/figures`;
  const figures = await client.call(path, {});
  for (const { id, sliders } of [...figures]) {
    for (const { name, from, to } of sliders) {
      const [[low], [high]] = await Promise.all(
        [from, to].map((value) => client.call(path, { figure: id, sliders: { [name]: value } })),
      );
      if (JSON.stringify(low.panels) === JSON.stringify(high.panels)) flaws.idle.push(`${where}: ${name}`);
      figures.push(low, high);
    }
  }
  return figures;
}

const open = async (client, problem) => (await client.call("openings", { problem, assignment: 1 })).id;

/** Each part's right answer, and a wrong one: another option, or the key with its last number half as large again. */
function answersTo({ parts, answers }) {
  return parts.map(({ id, options }) => {
    if (!options) {
      const wrong = answers[id].replace(/[\d.]+(?=\D*$)/, (number) => 1.5 * number || 1);
      return { part: id, right: answers[id], wrong };
    }
    const right = options.findIndex((option) => option.id === answers[id]) + 1;
    return { part: id, right, wrong: right === 1 ? 2 : 1 };
  });
}

/** One student errs and then solves each part, and another errs and moves on. */
async function play(page, problem) {
  const shown = school.run(["show", problem, "--solution"]);
  const [solving, passing] = [await open(student, problem), await open(passer, problem)];
  await page.goto(`${school.address}/#/problem/${solving}`);
  await page.getByRole("heading", { name: shown.title }).waitFor();
  const seen = (stages[problem] = {});
  let last = "[]";
  const look = async (stage) => {
    seen[stage] = await figuresOf(student, solving, `${problem}, ${stage}`);
    if (JSON.stringify(seen[stage]) !== last) await inspectInBothLanguages(page, `${problem}, ${stage}`);
    last = JSON.stringify(seen[stage]);
  };
  await look("start");
  const answers = answersTo(shown);
  for (const { part, right, wrong } of answers) {
    const move = async (answer) =>
      (await student.call(`openings/${solving}/moves`, { part, answer })).verdict;
    // Some parts take many answers, and some keys have no number to spoil.
    const errs = (await move(wrong)) !== "correct";
    if (errs) {
      await look(`${part} wrong`);
      assert.equal(await move(right), "correct", `${problem}, ${part}`);
    }
    await look(`${part} solved`);
    if (part === answers.at(-1).part) break;
    if (errs) await passer.call(`openings/${passing}/moves`, { part, answer: wrong });
    await passer.call(`openings/${passing}/moves`, { part, move: "skip" });
    seen[`${part} passed`] = await figuresOf(passer, passing, `${problem}, ${part} passed`);
  }
}

before(async () => {
  school = new School();
  // Options are picked here by their place in the file.
  for (const name of readdirSync(school.path("problems"))) {
    const file = school.path(`problems/${name}`);
    writeFileSync(file, readFileSync(file, "utf8").replaceAll("shuffle: true", "shuffle: false"));
  }
  const account = school.run(["teacher", "add", "t", "--class", "c"]);
  school.run(["roster", "import", "-", "--class", "c"], "id,name\n1,One\n2,Two\n");
  const slips = school.run(["roster", "passwords", "--class", "c"]);
  const problems = school.run(["list"]).map(({ id }) => id);
  const terms = ["--title", "A", "--due", "2099-01-01", "--course-numbers", "true"];
  school.run(["assignment", "set", "--class", "c", ...terms, ...problems]);
  [browser] = await Promise.all([launch(), school.serve()]);
  [teacher, student, passer] = await Promise.all(
    [account, ...slips].map((who) => new Client(school).signIn(who)),
  );
  const page = await pageOf(student, "");
  for (const problem of problems) {
    if ((await teacher.call(`bank/${problem}/figures`, {})).length > 0) await play(page, problem);
  }
  await inspectInBothLanguages(await pageOf(teacher, "preview/three-geodesics"), "the explorer");
});

after(async () => {
  await browser?.close();
  await school.close();
});

test("every mark can be seen on a phone", () => assert.deepEqual(flaws.unseen, []));

test("no label lies across a line, a dot, an axis number or another label", () =>
  assert.deepEqual(flaws.covered, []));

test("every slider that is shown moves something", () => assert.deepEqual(flaws.idle, []));

/** No panel shows what `tells` looks for until the part is solved, and then one does. */
function assertHeldBack(problem, part, tells) {
  const shown = (stage) => stages[problem][stage].some(({ panels }) => panels.some(tells));
  const all = Object.keys(stages[problem]);
  const solved = all.indexOf(`${part} solved`);
  const early = all.filter((stage, i) => (i < solved || stage.endsWith("passed")) && shown(stage));
  assert.deepEqual(early, [], `${problem} gives away ${part}`);
  assert.ok(shown(all.at(-1)), `${problem} never shows what it holds back for ${part}`);
}

const has = (wanted) => (panel) =>
  panel.marks.some((mark) => Object.entries(wanted).every(([key, value]) => mark[key] === value));

test("fuel-economy does not show which average is halfway on which scale", () => {
  const dotAt = (scale, value) => (panel) =>
    panel.x.label === scale && panel.marks.some(({ points }) => Math.abs(points[0][0] - value) < 0.01);
  assertHeldBack("fuel-economy", "which-average", dotAt("L/100 km", 7.5));
  assertHeldBack("fuel-economy", "which-average", dotAt("km/L", 40 / 3));
  assertHeldBack("fuel-economy", "which-average-now", dotAt("km/L", 15));
  // Between the two cars' lines, the student's own right answer would lie halfway.
  assertHeldBack("fuel-economy", "which-average", has({ label: "second car" }));
});

test("two-peaks-score does not show where the score is zero", () =>
  assertHeldBack("two-peaks-score", "zeros", has({ shape: "arrow", style: "first" })));

test("other figures wait for the parts that they answer", () => {
  assertHeldBack("coin-coordinates", "fisher", has({ shape: "arrow", style: "first" }));
  assertHeldBack("crowd-velocity", "speed-b", has({ style: "second" }));
  assertHeldBack("dual-arrows", "elsewhere", has({ shape: "arrow" }));
  assertHeldBack("dual-midpoints", "mixture", has({ shape: "area" }));
  assertHeldBack("gaussian-cloud", "standardized", has({ style: "faint" }));
  assertHeldBack("plane-score", "aim", has({ label: "mean" }));
});
