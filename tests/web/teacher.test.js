import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { answer, audit, desktop, follow, launch, phone, press, see, visit } from "./browser.js";
import { Client, root, School } from "./server.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function download(page, start) {
  const [file] = await Promise.all([page.waitForEvent("download"), start()]);
  return readFileSync(await file.path(), "utf8");
}

function edit(school, file, old, replacement) {
  const text = readFileSync(school.path(file), "utf8");
  assert.ok(text.includes(old));
  writeFileSync(school.path(file), text.replace(old, replacement));
}

async function setUpClass(page, password) {
  await follow(page, "Teacher sign-in");
  await page.getByLabel("Teacher id").fill("t");
  await page.getByLabel("Password").fill(password);
  await press(page, "Sign in");
  await page.getByLabel("Title").fill("Mechanics <b>1</b>");
  await page.getByLabel("Class id").fill("mech");
  await press(page, "Create class");
  const rows = Array.from({ length: 12 }, (_, i) => `${String(i + 1).padStart(3, "0")};Sample ${i + 1}`);
  const buffer = Buffer.from(`Class list\r\n\r\nStudent ID;Name\r\n${rows.join("\r\n")}\r\nTotal;12\r\n`);
  await page.locator("[type=file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");
  await see(page, "12 to add");
  await audit(page, "roster-preview");
  await press(page, "Import");
  await press(page, "Make sign-in slips");
  await see(page, "Print these now");
  await audit(page, "slips");
  const slips = await page
    .locator(".slips dl")
    .evaluateAll((all) =>
      all.map((slip) => [...slip.querySelectorAll("code")].map((code) => code.textContent)),
    );
  await follow(page, "Assignments");
  await page.getByLabel("Title").fill("Week 1");
  await page.getByLabel("An emergency stop").check();
  await page.locator("[name=due]").fill("2099-03-01T17:00");
  await press(page, "Assign");
  await see(page, "2099-03-01 17:00");
  return slips.map(([, group, id, secret]) => ({ class: group, id, password: secret }));
}

/** Four are right, three keep the full speed, four divide by a² for a, and one never starts. */
async function answerAll(school, slips) {
  for (const [i, slip] of slips.slice(0, 11).entries()) {
    const student = await new Client(school).signIn(slip);
    const { id } = await student.call("openings", { problem: "braking", assignment: 1 });
    const [v, , a] = (await student.call(`openings/${id}`)).statement.match(/[\d.]+/g).map(Number);
    const skid = i < 4 ? (v * v) / (2 * a) : i < 7 ? (v * v) / a : (v * v) / (2 * a * a);
    await student.call(`openings/${id}/moves`, { part: "braking", answer: skid.toPrecision(6) });
    if (i < 4)
      await student.call(`openings/${id}/moves`, { part: "total", answer: String(skid + 2 * v * 0.8) });
  }
}

async function readSavedReport(school, html) {
  writeFileSync(school.path("report.html"), html);
  const page = await visit(browser, pathToFileURL(school.path("report.html")).href);
  const shown = page.locator(".thread:visible");
  assert.equal(await shown.count(), 0);
  await follow(page, "kept-full-speed");
  assert.equal(await shown.filter({ hasText: "all the way?" }).count(), 3);
  assert.equal(await shown.count(), 3);
  await audit(page, "saved-threads");
  await follow(page, "Back");
  await follow(page, "2. total");
  assert.equal(await shown.count(), 4);
}

test("from a class list to an assignment, a report, a discovery, a regrade and an export", async (context) => {
  const school = new School(`${root}/tests/data/bank`);
  context.after(() => school.close());
  edit(school, "problems/braking.yaml", "from: 12, to: 30, by: 2", "from: 31, to: 230, by: 1");
  const { password } = school.run(["teacher", "add", "t"]);
  const page = await visit(browser, (await school.serve()).address);
  const slips = await setUpClass(page, password);

  await press(page, "Try it as a student");
  await press(page, "Start");
  await answer(page, "braking", "1");
  await press(page, "Back to teaching");
  await answerAll(school, slips);

  await follow(page, "Mechanics <b>1</b>");
  await see(page, "Students: 12 · Attempts: 15");
  await see(page, "Still made by 3 of 12");
  assert.match(
    await page.locator(".card", { hasText: "With work not started" }).innerText(),
    /^With work not started\s+Sample 12$/,
  );
  await page.getByLabel("Hide names").check();
  await see(page, /Student \d+/);
  const saved = await download(page, () => press(page, "Save as a file"));
  assert.match(saved, /Still made by 3 of 12/);
  assert.doesNotMatch(saved, /Sample|<script|<form|href="[^#]|src=|url\(/);
  await readSavedReport(school, saved);
  await page.getByLabel("Hide names").uncheck();
  await see(page, "Sample 12");
  await follow(page, "kept-full-speed");
  await see(page, "all the way?");
  assert.equal(await page.locator(".thread").count(), 3);

  await follow(page, "New mistakes");
  const found = page.locator(".card", { hasText: "008, 009, 010, 011" });
  await found.getByLabel("First hint, in English").fill("What's the unit of your time?");
  await found.getByRole("button", { name: "Add to the rubric" }).click();
  await see(page, "Who typed what");
  assert.equal(await page.locator(".thread").count(), 4);
  assert.doesNotMatch(readFileSync(school.path("rubrics/braking.yaml"), "utf8"), /unit of your time/);

  edit(school, "problems/braking.yaml", "total: v * delay", "total: 2 * v * delay");
  await follow(page, "Regrade");
  await see(page, "4 gradings would change");
  await audit(page, "regrade");
  await press(page, "Apply");
  await see(page, "No grading would change");
  await follow(page, "Export");
  const canvas = await download(page, () => follow(page, "For Canvas"));
  assert.match(
    canvas,
    /\r\nSample 1,,001,,,100\r\n[^]*\r\nSample 5,,005,,,0\r\n[^]*\r\nSample 12,,012,,,\r\n/,
  );
  const log = (await download(page, () => follow(page, "Every attempt (CSV)")))
    .split(/\r\n(?=\d+,\d{4}-)/)
    .slice(1);
  assert.equal(log.length, 15);
  assert.equal(log.filter((row) => row.includes("kept-full-speed")).length, 3);
  await follow(page, "Regrade");
  await press(page, "Undo");
  await see(page, "4 gradings would change");
  assert.deepEqual(page.errors, []);
});

test("the demo shows every teacher's page, in both languages and at both widths", async (context) => {
  const school = await new School().serve("--demo");
  context.after(() => school.close());
  for (const [name, device, locale] of [
    ["desktop-en", desktop, "en-US"],
    ["phone-ko", phone, "ko-KR"],
  ]) {
    const page = await visit(browser, school.address, device, locale);
    await page.locator(".gate").waitFor();
    await audit(page, `${name}-gate`);
    await page.locator(".gate button.plain").click();
    await page.locator(".cards a").waitFor();
    await audit(page, `${name}-classes`);
    const tabs = [
      "report",
      "roster",
      "assignments",
      "questions",
      "discovery",
      "regrade",
      "export",
      "settings",
      "threads?student=0002",
    ];
    for (const path of [...tabs.map((tab) => `class/1/${tab}`), "bank", "preview/deep-ensemble?seed=3"]) {
      const shown = await page.locator("main > h1").elementHandle();
      await page.goto(`${school.address}/#/${path}`);
      await shown.waitForElementState("hidden");
      if (path.endsWith("discovery")) assert.equal(await page.locator("article.card").count(), 1);
      await audit(page, `${name}-${path.match(/([a-z-]+)(\?|$)/)[1]}`);
    }
  }
});

test("the demo leads straight to working, a follow-up, the editor and an exam", async (context) => {
  const school = await new School().serve("--demo");
  context.after(() => school.close());
  const page = await visit(browser, school.address, phone);
  for (const [door, sight] of [
    ["Working, marked line by line", page.locator(".turn .line-wrong")],
    ["A misconception, and its follow-up", page.getByRole("button", { name: "Assign a follow-up" })],
    ["The problem editor", page.getByRole("button", { name: "Publish" })],
    ["A timed exam", page.getByRole("button", { name: "Start the exam now" })],
  ]) {
    await press(page, door);
    await sight.first().waitFor();
    await audit(page, `demo-${door.split(" ").at(-1)}`);
    await press(page, "See something else");
  }
});

test("a student's question reaches the teacher, and the reply and a score come back", async (context) => {
  const school = await new School().serve("--demo");
  context.after(() => school.close());
  const student = await visit(browser, school.address, phone);
  await press(student, "Try it as a student");
  await press(student, "Start");
  await answer(student, "same-distance", "-777");
  await student.getByText("Ask the teacher").click();
  await student.getByLabel("how you worked it out").fill("Why not <this>?");
  await press(student, "Send");
  await see(student, "No reply yet");
  const teacher = await visit(browser, `${school.address}/#/class/1/questions`);
  await press(teacher, "See the teacher's side");
  const thread = teacher.locator(".thread", { hasText: "Why not <this>?" });
  await thread.getByText("Set the score by hand").click();
  await thread.getByLabel("Reason").fill("A good question");
  await thread.getByRole("button", { name: "Save" }).click();
  await see(teacher, "A good question");
  await thread.getByLabel("Your reply").fill("Count the litres.");
  await thread.getByRole("button", { name: "Send" }).click();
  await thread.waitFor({ state: "detached" });
  await student.reload();
  await see(student, "Count the litres.");
  await see(student, "2 / 2 pt");
});

test("the preview follows the files, and a broken edit does not disturb students", async (context) => {
  const school = await new School().serve("--demo");
  context.after(() => school.close());
  const page = await visit(browser, `${school.address}/#/preview/fuel-economy`);
  await press(page, "See the teacher's side");
  await page.getByLabel("Try an answer").first().fill("15");
  await page.keyboard.press("Enter");
  await see(page, "averaged-km-per-litre");
  edit(school, "problems/fuel-economy.yaml", "formula: d / e1", "formula: d / e7");
  await see(page, /fuel-economy.yaml:\d+:18/);
  const student = await visit(browser, school.address);
  await press(student, "Try it as a student");
  await press(student, "Start");
  await see(student, "Part 1 of 5");
  edit(school, "problems/fuel-economy.yaml", "formula: d / e7", "formula: 1 / e1 * d");
  await see(page, "1 / e1 * d");
});
