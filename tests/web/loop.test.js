import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { answer, audit, desktop, follow, launch, phone, press, reply, see, visit } from "./browser.js";
import { Client, School } from "./server.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

test("a teacher projects a misconception, and assigns a follow-up to those who hold it", async (context) => {
  const term = await startTerm(context, browser);
  await term.answered(0, "15");
  await term.answered(2, "40/3");
  const teacher = await term.teacher("report");
  await follow(teacher, "Project it");
  await see(teacher, "Each car drives");
  await press(teacher, "Next");
  await see(teacher, "Someone reasoned this way");
  assert.doesNotMatch(await teacher.locator("main").innerText(), /Twin|7001|13\.33/);
  for (let i = 0; i < 8; i++) await teacher.keyboard.press("ArrowRight");
  await see(teacher, "harmonic mean");
  await audit(teacher, "loop-projection");
  await teacher.goBack();
  await press(teacher, "Assign a follow-up");
  assert.match(await teacher.locator("#dialog-message").innerText(), /under Assignments\.\s+\w/);
  await audit(teacher, "loop-follow-up");
  await press(teacher, "Continue");
  await see(teacher, "Follow-up assigned");
  const titles = async (index) =>
    (await (await new Client(term.school).signIn(term.slips[index])).call("work")).assignments.map(
      ({ title }) => title,
    );
  assert.match(String(await titles(0)), /Follow-up/);
  assert.deepEqual(await titles(2), ["Week 1"]);
});

test("new homework restores credit, and can be for chosen students", async (context) => {
  const term = await startTerm(context, browser);
  const teacher = await term.teacher("assignments");
  const form = teacher.locator("#new-assignment");
  await form.locator("[name=title]").fill("Extra");
  await form.locator("[name=audience]").selectOption("chosen");
  await form.locator("[name=students][value='7003']").check();
  await form.locator("[value=crowd-velocity]").check();
  await audit(teacher, "loop-audience");
  await press(teacher, "Assign");
  await see(teacher, "For: 7003");
  const rules = (await term.api.call("classes/1/assignments")).map((each) => [
    each.restore_credit,
    each.students,
  ]);
  assert.deepEqual(rules, [
    [false, []],
    [true, ["7003"]],
  ]);
});

test("a student on a phone denies a diagnosis, and their working decides", async (context) => {
  const term = await startTerm(context, browser);
  const page = await term.student(0);
  await answer(page, "same-distance", "15");
  assert.match(
    await reply(page, "same-distance", () => press(page, "That's not what I did")),
    /your working/,
  );
  await page.locator("[name=lines]").fill("100/10 = 10\n100/20 = 5\n200/15 = 15");
  await audit(page, "loop-denial");
  assert.match(await reply(page, "same-distance", () => press(page, "Show my working")), /something else/);
  assert.deepEqual((await term.api.call("classes/1/report")).held, []);
});

test("after help a student is shown how to win the credit back, and says why in their own words", async (context) => {
  const term = await startTerm(context, browser, { problems: ["crowd-velocity"], restore_credit: true });
  const page = await term.student(0);
  await reply(page, "flux", async () => {
    await press(page, "I'm stuck");
    await page.getByText("win the rest back").waitFor();
    await press(page, "Continue");
  });
  await answer(page, "flux", "5");
  await answer(page, "who-is-faster", 2);
  await answer(page, "speed-a", "0.05");
  await answer(page, "speed-b", "0.25");
  await page.locator("[name=sentence]").fill("<b>Fewer</b> people must each walk farther.");
  await page.locator(".reflection .primary").click();
  await see(page, "small shuffle");
  await see(page, "bring this to 4 pt");
  await audit(page, "loop-reflection");
  const teacher = await term.teacher("report");
  await follow(teacher, "In their own words");
  await see(teacher, "<b>Fewer</b> people");
});

test("the demo covers weeks, and a returning student has a short check", async (context) => {
  const school = await new School().serve("--demo");
  context.after(() => school.close());
  const teacher = await visit(browser, school.address, desktop);
  await press(teacher, "See the teacher's side");
  await follow(teacher, "Simulated class");
  await see(teacher, "got a follow-up");
  await see(teacher, "Feedback to look at");
  await audit(teacher, "loop-report");
  await follow(teacher, "In their own words");
  await see(teacher, "(Simulated)");
  await audit(teacher, "loop-sentences");
  const page = await visit(browser, school.address, phone);
  await press(page, "Be a student a week later");
  await see(page, "A short check");
  await audit(page, "loop-work");
  await press(page, "Start");
  await page.locator(".part").first().waitFor();
  await audit(page, "loop-check");
  await page.locator(".leave button").click();
  await press(page, "Continue");
  await see(page, "come round again");
});
