import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { audit, follow, launch, phone, press, see, visit } from "./browser.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const mixed = {
  problem_text: `format: 1
title: Odds and ends
statement: Let $A$ double every vector of the plane.
parts:
  grid: {ask: Write A., kind: matrix, answer: [[2, 0], [0, 2]]}
  pick: {ask: 'Is it invertible?', kind: choice, options: {is: It is, not: It is not}, answer: is}
  why: {ask: Explain why., kind: written, answer: Its determinant is 4.}
`,
};

async function publish(api) {
  const { id } = await api.call("drafts", mixed);
  await api.call(`drafts/${id}/publish`, { revision: 1 });
  return id;
}

const agree = (page) => page.locator("dialog .primary").click();
const box = (page, index) => page.locator(".part").nth(index).locator("[name=answer]");

async function starting(term, index) {
  const page = await term.enter(
    await visit(browser, `${term.school.address}/#/exam/2`, phone),
    term.slips[index],
  );
  await page.locator("form.card, .exam-bar").waitFor();
  return page;
}

test("an exam is set, sat on a phone, watched, marked and released", async (context) => {
  const term = await startTerm(context, browser, { opens: "2040-01-01" });
  const own = await publish(term.api);
  const teacher = await term.teacher(`assignments?add=${encodeURIComponent(`fuel-economy/${own}`)}`);
  const form = teacher.locator("#new-assignment");
  await form.getByLabel("Title", { exact: true }).fill("Midterm");
  await form.getByLabel("It is an exam").check();
  await form.getByLabel("Minutes to write it").fill("30");
  await form.getByLabel("Code to start").fill("oak");
  await form.getByLabel("Points for fuel-economy").fill("14");
  await form.locator("summary").last().click();
  await form.locator("[name=course_numbers]").selectOption("true");
  await audit(teacher, "exam-form");
  await form.locator("button.primary").click();
  assert.match(await teacher.locator("dialog").innerText(), /can practise “Two cars/);
  await agree(teacher);
  await follow(teacher, "Watch and release");
  await see(teacher, "Not started: 3");

  const page = await starting(term, 0);
  assert.doesNotMatch(await page.locator("main").innerText(), /fuel|double/i);
  await audit(page, "exam-start");
  await page.getByLabel("The code").fill("OAK");
  await press(page, "Start the exam now");
  await box(page, 0).fill("15");
  await page.getByLabel("Row 1, column 1").fill("2");
  await page.getByLabel("It is", { exact: true }).check();
  await page.getByLabel("Come back to this").nth(1).check();
  await page.locator(".part").last().locator("textarea").fill("Since $\\det A = 4$ <b>.");
  await page.locator(".glance .katex").waitFor();
  await see(page, "All saved");
  await see(teacher, "Writing: 1");
  await page.reload();
  assert.equal(await box(page, 0).inputValue(), "15");
  assert.equal(await page.getByLabel("Row 1, column 1").inputValue(), "2");
  assert.ok(await page.getByLabel("It is", { exact: true }).isChecked());
  await audit(page, "exam-paper");
  await audit(teacher, "exam-watch");
  await press(page, "Hand in");
  assert.match(
    await page.locator("dialog").innerText(),
    /Unanswered: 1\.2.*Cannot be read: 2\.1.*Flagged: 1\.2/s,
  );
  await agree(page);
  await see(page, "handed in");

  await follow(teacher, "Marking");
  await follow(teacher, "Odds and ends (3)");
  await see(teacher, "<b>");
  await teacher.getByLabel("Comment").fill("Good reason");
  await teacher.locator("[name=score]").fill("100");
  await audit(teacher, "exam-marking");
  await press(teacher, "Give this mark");
  await see(teacher, "Marked by hand");
  await teacher.goto(`${term.school.address}/#/class/1/paper?assignment=2`);
  await see(teacher, "Students 1 to 3 of 3");
  await audit(teacher, "exam-copies");
  await follow(teacher, "Key for the marker");
  await see(teacher, "Its determinant is 4.");
  await teacher.goto(`${term.school.address}/#/class/1/exam?assignment=2`);
  await press(teacher, "Release marks and solutions");
  assert.match(await teacher.locator("dialog").innerText(), /still wait for you under Marking: [1-9]/);
  await audit(teacher, "exam-release");
  await agree(teacher);
  await see(teacher, "Marks and solutions are out");

  await follow(page, "My work");
  await see(page, "still to be marked");
  await page.locator("section", { hasText: "Midterm" }).locator(".problems button").first().click();
  await see(page, "What went wrong");
  const worth = (await page.locator(".part .points").allInnerTexts()).map((text) => text.match(/[\d.]+/g)[1]);
  assert.equal(
    worth.reduce((sum, each) => sum + Number(each), 0),
    14,
  );
  await audit(page, "exam-released");
  await press(page, "Practise on fresh numbers");
  await page.getByRole("button", { name: "I'm stuck" }).waitFor();
});

test("a cut connection is told, and neither it nor a half-typed change loses an answer", async (context) => {
  const term = await startTerm(context, browser, { opens: "2040-01-01" });
  await term.api.call("classes/1/assignments", {
    title: "Quiz",
    problems: ["fuel-economy"],
    exam: true,
    minutes: 30,
    course_numbers: true,
  });
  const score = async () => (await term.api.call("classes/1/report?assignment=2")).students[0].score;
  const page = await starting(term, 0);
  await press(page, "Start the exam now");
  await box(page, 0).waitFor();
  await page.context().setOffline(true);
  await box(page, 0).fill("40/3");
  await box(page, 0).press("Enter");
  await see(page, "NOT saved");
  assert.equal(await score(), 0);
  await page.context().setOffline(false);
  await see(page, "All saved");
  const earned = await score();
  assert.ok(earned > 0);
  await box(page, 0).fill("4");
  await see(page, "your answer is still: 40/3");
  const isUnfinished = () => page.locator(".saving", { hasText: "Change not finished" }).waitFor();
  await isUnfinished();
  await page.reload();
  await see(page, "your answer is still: 40/3");

  const other = await starting(term, 0);
  assert.equal(await box(other, 0).inputValue(), "4");
  await see(other, "your answer is still: 40/3");
  assert.equal(await score(), earned);
  await box(other, 0).fill("9");
  const saved = other.waitForResponse((reply) => reply.request().postData()?.includes('"move":"answer"'));
  await box(other, 0).press("Enter");
  await saved;
  await press(page, "Hand in");
  await see(page, "changed on another device");
  assert.equal(await box(page, 0).inputValue(), "9");

  await box(page, 0).fill("7");
  await isUnfinished();
  await other.reload();
  await press(other, "Hand in");
  await press(other, "Continue");
  await see(other, "Finished, and handed in");
  const refused = page.waitForResponse((reply) => reply.status() === 409);
  await box(page, 0).press("Enter");
  await (await refused).finished();
  await page.waitForFunction(() => !document.querySelector(".saving")?.textContent.includes("Saving"));
  await page.reload();
  await see(page, "Finished, and handed in");
  assert.doesNotMatch(await page.locator("main").innerText(), /did not reach/);
});
