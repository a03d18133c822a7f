import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { answer, audit, follow, launch, phone, press, see, visit } from "./browser.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const dialogText = (page) => page.locator("dialog").innerText();

test("help and giving up name their cost first, and a reduced score says why", async (context) => {
  const page = await (await startTerm(context, browser, { help_credit: 0.5 })).student(0);
  await press(page, "I'm stuck");
  assert.match(await dialogText(page), /earns 1 pt instead of 2/);
  await audit(page, "confirm-help");
  await press(page, "Cancel");
  assert.equal(await page.locator(".turn").count(), 0);
  await press(page, "I'm stuck");
  await press(page, "Continue");
  await see(page, "A right answer now earns 1 pt");
  await answer(page, "same-distance", "40/3");
  await see(page, "Reduced for step-by-step help");
  await press(page, "Give up and see the solution");
  // Half of the two typed parts, and nothing for the three choices.
  assert.match(await dialogText(page), /at most 2 of its 7 points/);
  await press(page, "Continue");
  await press(page, "Fresh numbers");
  await see(page, "You keep 1 pt");
  assert.equal(await page.locator(".points").innerText(), "0 / 2 pt");
  await audit(page, "fresh-numbers");
  await page.locator(".rounds a").first().click();
  await see(page, "40/3");
});

test("past the due time nothing promises credit", async (context) => {
  const term = await startTerm(context, browser, { opens: "2020-01-01", due: "2020-01-02" });
  const page = await term.enter(await visit(browser, term.school.address, phone), term.slips[0]);
  await page.locator(".problems button").first().click();
  await see(page, "add no points");
  assert.doesNotMatch(await page.locator(".part").innerText(), /earns/);
});

test("a reply is unread until its link has landed on it, even after fresh numbers", async (context) => {
  const term = await startTerm(context, browser);
  const page = await term.student(0);
  await answer(page, "same-distance", "40/3");
  await page.getByText("Ask the teacher").click();
  await page.locator("[name=text]").fill("Was that luck?");
  await press(page, "Send");
  await see(page, "No reply yet");
  await press(page, "Give up and see the solution");
  await press(page, "Continue");
  await press(page, "Fresh numbers");
  await page.locator(".rounds").waitFor();
  await term.api.call("classes/1/disputes/1", { reply: "It was sound." });
  await follow(page, "My work");
  await see(page, "It was sound.");
  await audit(page, "unread-reply");
  await page.locator(".replies a").click();
  assert.match(await page.locator(".turn:focus").innerText(), /40\/3[^]*It was sound/);
  await follow(page, "My work");
  await follow(page, "All replies (1)");
  await see(page, "Was that luck?");
  assert.equal(await page.locator(".count").count(), 0);
});

test("a part that was solved on another device gives way", async (context) => {
  const term = await startTerm(context, browser);
  const [first, second] = [await term.student(0), await term.student(0)];
  await term.answered(0, "40/3");
  await first.getByLabel("Your answer", { exact: true }).fill("13");
  await press(first, "Check");
  await see(first, "Part 2 of 5");
  await second.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await see(second, "Part 2 of 5");
});

test("the next student at a computer starts at their own work, and an old tab shows none of it", async (context) => {
  const term = await startTerm(context, browser);
  const old = await term.student(0);
  await old.context().clearCookies();
  const next = await old.context().newPage();
  await next.goto(old.url());
  await term.enter(next, term.slips[2]);
  assert.equal(await next.locator("h1").innerText(), "My work");
  await follow(old, "My work");
  await see(old, "Student sign-in");
});

test("a first request that fails is tried again, with words meanwhile", async (context) => {
  const { school } = await startTerm(context, browser);
  const page = await browser.newPage();
  await page.route("**/api/session*", (route) => route.abort());
  await page.goto(school.address);
  await see(page, "cannot reach its server");
  await page.unrouteAll();
  await see(page, "Student sign-in");
  assert.equal(await page.locator(".unstarted").count(), 0);
});

test("an option that is only a formula has a name, and a formula is said once", async (context) => {
  const term = await startTerm(context, browser);
  writeFileSync(
    term.school.path("problems/pick.yaml"),
    String.raw`{format: 1, title: Pick, statement: S, parts: {p: {kind: choice, ask: Which, answer: b,
      options: {a: {text: '$\frac{x+1}{2}$', hint: 'What is $\sqrt{y}$?'}, b: '$x^2$'}}}}`,
  );
  await term.api.call("bank");
  await term.api.call("classes/1/assignments", { assignment: 1, problems: ["pick"] });
  const page = await term.student(0);
  await page.getByRole("radio", { name: "(x+1)/2" }).check();
  await press(page, "Check");
  await page.locator("#announcer").getByText("What is √(y)?").waitFor({ state: "attached" });
  assert.doesNotMatch(await page.locator("main").textContent(), /\\sqrt/);
});
