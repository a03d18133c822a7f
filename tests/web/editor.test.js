import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import {
  edited,
  forgetPart,
  renameInFormulas,
  renameKey,
  setAt,
} from "../../engine/web/browser/editor/files.js";
import { answer, audit, follow, launch, phone, press, see } from "./browser.js";
import { Client, root, School } from "./server.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const read = (path) => readFileSync(`${root}/${path}`, "utf8");
const braking = {
  problem_text: read("tests/data/bank/problems/braking.yaml"),
  rubric_text: read("tests/data/bank/rubrics/braking.yaml"),
};

async function editing(context, device, start = braking) {
  const term = await startTerm(context, browser);
  const { id } = await term.api.call("drafts", start);
  const open = async () => {
    const page = await term.teacher("report", device);
    await page.goto(`${term.school.address}/#/edit/${id}`);
    await see(page, "passes");
    return page;
  };
  return { term, open, stored: () => term.api.call(`drafts/${id}`) };
}

test("forms that start empty keep what is typed, and a part takes its own rubric with it", () => {
  const titled = edited({ problem: "format: 1\n", rubric: "" }, (files) =>
    setAt(files, ["problem", "title"], "T"),
  );
  assert.deepEqual(titled, { problem: "format: 1\ntitle: T\n", rubric: "" });
  const kept = "format: 1\nmistakes:\n  m:\n    parts: [a]\n    hints:\n      - One\n";
  const rubric = `${kept.replace("[a]", "[a, b]")}      - {say: Two, parts: [b]}\n  n: {parts: [b]}\nexamples:\n  - {part: b}\n`;
  assert.equal(
    edited({ ...titled, rubric }, (files) => forgetPart(files, "b")).rubric.replace(/examples:\s*\[\]\n/, ""),
    kept,
  );
});

test("a teacher turns an exercise into a random problem with a hint, and a student gets it", async (context) => {
  const term = await startTerm(context, browser, { opens: "2040-01-01" });
  const page = await term.teacher("report");
  await follow(page, "Problems");
  await see(page, "50 problems");
  await audit(page, "editor-library");
  await press(page, "New problem");
  await page
    .getByLabel("The question")
    .fill(
      "A tank holds 120 L. A pump adds 8 L a minute and a leak loses 3 L a minute. How long does it take to fill?",
    );
  await page.getByLabel("Your solution").fill("net rate: 8 - 3 = 6 L/min");
  await see(page, "comes to 5");
  await page.getByLabel("Your solution").fill("both: 8 × 3 = 24\nthrice: 24 × 3 = 72");
  await see(page, "Which is the 3 in line 2?");
  await press(page, "Next: what students get wrong");
  await see(page, "Answer this first");
  page.errors.length = 0;
  await audit(page, "editor-doubt");
  await page.getByLabel("Your solution").fill("net rate: 8 - 3 = 5 L/min\n120 / 5 = 24 min");
  await see(page, "Largest");
  await press(page, "Next: what students get wrong");
  await see(page, "Give a name to the step");
  await page.getByLabel("120 / 5 = 24 min").fill("the time to fill");
  await see(page, "Largest");
  page.errors.length = 0;
  await audit(page, "editor-example");
  await press(page, "Next: what students get wrong");
  await page.getByLabel("A wrong answer").fill("8 + 3 = 11\n120 / 11 = 10.9");
  await press(page, "Find the mistake");
  await page.getByLabel("Hint 1").fill("Would a bigger leak fill it sooner?");
  await press(page, "Suggest some");
  await see(page, "Tick any");
  await audit(page, "editor-forms");
  await press(page, "Publish");
  await press(page, "Assign…");
  await page.locator("#new-assignment [name=title]").fill("Tanks");
  await audit(page, "editor-picker");
  await press(page, "Assign");
  await page.getByRole("heading", { name: "Tanks" }).waitFor();
  const student = await term.student(0);
  const [volume, pump, leak] = (await student.locator(".statement").innerText()).match(/\d+/g).map(Number);
  assert.match(await answer(student, "answer", `${volume}/${pump + leak}`), /bigger leak/);
  assert.match(await answer(student, "answer", String(volume / (pump - leak))), /right/);
});

test("a fault shows at its field on a phone, and keeps the problem from being published", async (context) => {
  const page = await (await editing(context, phone)).open();
  const step = page.getByRole("group", { name: "mean_speed" }).first();
  await step.getByLabel("Formula").fill("vv / 2");
  assert.match(await step.locator(".finding").innerText(), /vv/);
  await audit(page, "editor-phone");
  await press(page, "Publish");
  await see(page, "cannot be published");
});

test("the forms and the YAML edit one problem, and keep its comments and figures", async (context) => {
  const { open, stored } = await editing(context, undefined, { copy_of: "fuel-economy" });
  const page = await open();
  await page.getByLabel("Title (English)").fill("Two vans: a puzzle?");
  await press(page, "YAML");
  await page.getByLabel("Problem", { exact: true }).getByText("Two vans").click();
  await page.keyboard.press("Control+Home");
  await page.keyboard.type("# mine\n");
  await audit(page, "editor-yaml");
  await press(page, "Forms");
  await page.getByLabel("Title (English)").fill("Two vans");
  await see(page, "Draft saved");
  const { problem_text } = await stored();
  for (const kept of ["# mine", "# litres come out in halves", "two-scales:", "en: Two vans"])
    assert.ok(problem_text.includes(kept), kept);
});

test("a draft outlives an expired sign-in, and two editors are told of each other", async (context) => {
  const { term, open, stored } = await editing(context);
  const [first, second] = [await open(), await open()];
  await first.context().clearCookies();
  await first.getByLabel("Statement").fill("Typed while signed out.");
  await first.locator(".gate").waitFor();
  await term.enter(first, term.owner);
  await see(first, "Draft saved");
  assert.match((await stored()).problem_text, /Typed while signed out/);
  await second.getByLabel("Statement").fill("Typed in the other window.");
  await see(second, "has saved this problem since");
  await second.reload();
  await see(second, "has saved this problem since");
  assert.match((await stored()).problem_text, /Typed while signed out/);
  await press(second, "Replace theirs with mine");
  await see(second, "Draft saved");
  assert.match((await stored()).problem_text, /other window/);
});

test("nothing that an author writes runs in a page, or calls the server", async (context) => {
  const statement = String.raw`<img src=x onerror="document.title='ran'"> [a](javascript:alert(1)) ![b](/api/work) ![c](images/../api/work) $\href{javascript:1}{d}$`;
  const problem_text = `format: 1\ntitle: T\nstatement: |\n  ${statement}\nparts: {p: {ask: A, answer: 1}}`;
  const { term, open } = await editing(context, undefined, { problem_text });
  const page = await open();
  assert.equal(await page.locator(".beside :is(img, [href^=javascript])").count(), 0);
  const stranger = await new Client(term.school).signIn(term.slips[0]);
  for (const path of ["/images/..%2Fschool.db", "/api/library", "/api/drafts/t~1"])
    assert.ok(!(await stranger.send("GET", path)).ok, path);
});

test("every problem of the bank reads the same after the forms have rewritten its files", (context) => {
  const school = new School();
  context.after(() => school.close());
  for (const file of readdirSync(`${root}/problems`)) {
    const show = () => school.run(["show", file.replace(".yaml", ""), "--solution"]);
    const before = show();
    const old = Object.keys(before.given).find((name) => /^\w\w+$/.test(name));
    const { problem, rubric } = edited(
      { problem: read(`problems/${file}`), rubric: read(`rubrics/${file}`) },
      (files) => {
        setAt(files, ["problem", "source"], "What? {a, b}: #1");
        setAt(files, ["rubric", "follow_through"], "1");
        if (!old) return;
        renameKey(files, ["problem", "given", old], "renamed");
        renameInFormulas(files, old, "renamed");
      },
    );
    writeFileSync(school.path(`problems/${file}`), problem);
    writeFileSync(school.path(`rubrics/${file}`), rubric);
    const { source, statement, parts, answers } = show();
    assert.deepEqual(
      [source, statement, parts, answers],
      ["What? {a, b}: #1", before.statement, before.parts, before.answers],
    );
  }
});
