import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { audit, follow, launch, phone, press, see, visit } from "./browser.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const dialogText = (page) => page.locator("dialog").innerText();
const stored = async ({ api }) => (await api.call("classes/1/assignments"))[0];

async function openEdit(page) {
  const form = page.locator("article.card form").first();
  await page.getByText("Edit", { exact: true }).click();
  await form.locator("details").evaluate((fold) => (fold.open = true));
  return form;
}

async function save(form) {
  await form.getByRole("button", { name: "Save" }).click();
  await form.waitFor({ state: "hidden" });
}

test("every choice of the assignment form saves", async (context) => {
  const term = await startTerm(context, browser, { due: "2099-01-01" });
  const page = await term.teacher("assignments");
  const typedTime = "2099-12-30T09:00";
  let form = await openEdit(page);
  const choices = await form
    .locator("[name=last_counts] option, [name=solutions] option")
    .evaluateAll((all) => all.map(({ parentNode, value }) => [parentNode.name, value]));
  assert.equal(choices.length, 6);
  for (const [name, value] of choices) {
    await form.locator(`[name=${name}]`).selectOption(value);
    if (value === "time") await form.locator("[name=solutions_time]").fill(typedTime);
    await save(form);
    assert.equal(String((await stored(term))[name]), value === "time" ? "2099-12-30 09:00" : value);
    form = await openEdit(page);
    assert.equal(await form.locator("[name=problems]:checked").count(), 1);
  }
  await form.locator("[name=solutions]").selectOption("never");
  await form.locator("[name=solutions_time]").fill("2099-12-31T10:00");
  await save(form);
  assert.equal((await stored(term)).solutions, "2099-12-31 10:00");
});

test("every time zone of the settings form saves", async (context) => {
  const term = await startTerm(context, browser);
  const page = await term.teacher("settings");
  await see(page, "Time zone");
  const zones = await page.locator("[name=time_zone] option").allTextContents();
  assert.ok(zones.length > 300);
  for (const time_zone of zones) await term.api.call("classes/1", { time_zone });
});

test("a stale form is refused with what was typed, and then keeps the colleague's change", async (context) => {
  const term = await startTerm(context, browser, { due: "2099-01-01 10:00" });
  const page = await term.teacher("assignments");
  const form = await openEdit(page);
  await form.getByLabel("Title").fill("Week one");
  await term.api.call("classes/1/assignments", { assignment: 1, due: "2099-02-02 10:00" });
  await form.getByRole("button", { name: "Save" }).click();
  await see(page, "Someone else has changed this");
  assert.equal((await stored(term)).title, "Week 1");
  await save(form);
  const { title, due } = await stored(term);
  assert.deepEqual([title, due], ["Week one", "2099-02-02 10:00"]);
});

test("a reply does not replace a colleague's unseen", async (context) => {
  const term = await startTerm(context, browser);
  const { student, turn } = await term.answered(0, "15");
  await student.call(`attempts/${turn.id}/dispute`, { text: "Why?" });
  const page = await term.teacher("questions");
  await page.getByLabel("Your reply").fill("Mine");
  await term.api.call("classes/1/disputes/1", { reply: "The colleague's" });
  await press(page, "Send");
  assert.match(await dialogText(page), /Someone else/);
  await press(page, "Continue");
  await see(page, "The colleague's");
  assert.equal(await page.getByLabel("Your reply").inputValue(), "Mine");
});

test("an edit that lowers a score says so first", async (context) => {
  const term = await startTerm(context, browser, { opens: "2020-01-01" });
  await term.answered(0, "40/3");
  const page = await term.teacher("assignments");
  const form = await openEdit(page);
  await form.locator("[name=due]").fill("2020-02-01T10:00");
  await form.getByRole("button", { name: "Save" }).click();
  assert.match(await dialogText(page), /lowers the score that one student/);
  await press(page, "Cancel");
  assert.equal((await stored(term)).due, "");
});

test("a part with no answer takes a hand score, which can be removed", async (context) => {
  const term = await startTerm(context, browser);
  await term.answered(0, "15");
  const page = await term.teacher("report", phone);
  await page.locator("tr", { hasText: "Twin (7002)" }).getByRole("link").click();
  await page.getByText("score part 1").click();
  await page.getByLabel("Reason").first().fill("On paper");
  await page.getByRole("button", { name: "Save" }).first().click();
  await see(page, "to 100%: On paper");
  await audit(page, "hand-score");
  const score = async () => (await term.api.call("classes/1/report")).students[1].score;
  assert.ok(Math.abs((await score()) - 2 / 7) < 1e-9);
  await press(page, "Remove the hand score");
  await press(page, "Continue");
  await page.getByText("On paper").waitFor({ state: "detached" });
  assert.equal(await score(), 0);
});

test("hidden names are in no page and no address", async (context) => {
  const term = await startTerm(context, browser);
  await term.answered(0, "15");
  const page = await term.teacher("threads?student=7001");
  await page.getByLabel("Hide names").check();
  await see(page, /Student \d+/);
  await page.reload();
  await page.locator(".thread").waitFor();
  assert.doesNotMatch(page.url().split("#")[1] + (await page.locator("main").innerHTML()), /7001|Twin/);
  await follow(page, "Report");
  await see(page, "Scores");
  assert.doesNotMatch(await page.locator("main").innerHTML(), /700\d|Twin|Single/);
});

test("the printed scores keep every column", async (context) => {
  const term = await startTerm(context, browser);
  const problems = (await term.api.call("bank")).map(({ id }) => id);
  await term.api.call("classes/1/assignments", { assignment: 1, problems });
  await term.answered(0, "40/3");
  const page = await term.teacher("report", { viewport: { width: 700, height: 1000 } });
  await see(page, "Scores");
  await page.emulateMedia({ media: "print" });
  await audit(page, "printed-report");
});

test("a list that is not understood takes chosen columns and unticked rows", async (context) => {
  const term = await startTerm(context, browser, {}, "--public-url", "https://school.example");
  const page = await term.teacher("roster", phone);
  await page.getByLabel("paste rows").fill("Foo,Bar,Baz\n11,Ay,8001\n12,Bee,8002\n13,Cee,8003\n");
  await press(page, "Preview");
  await page.locator("details").evaluate((fold) => (fold.open = true));
  await page.locator("[name=id_column]").selectOption("3");
  await press(page, "Use these columns");
  await see(page, "3 to add");
  await page.getByLabel("Row 3", { exact: true }).click();
  await see(page, "Left out: unticked");
  assert.match(page.errors.pop(), /400/);
  await audit(page, "chosen-columns");
  await press(page, "Import");
  await press(page, "Make sign-in slips");
  await page.locator(".qr").first().waitFor();
  assert.match(await page.locator(".slips").innerText(), /^Ay[^]*school\.example[^]*8001[^]*Cee[^]*8003/);
  assert.equal(await page.getByText("only on this computer").count(), 0);
  await page.reload();
  await press(page, "Make their slips again");
  await press(page, "Continue");
  await page.locator(".qr").nth(4).waitFor();
  await audit(page, "slips-phone");
});

test("a slip's address fills in the class and the id", async (context) => {
  const { school } = await startTerm(context, browser);
  const page = await visit(browser, `${school.address}/#/?class=c&id=7001`);
  assert.equal(await page.getByLabel("Student id").inputValue(), "7001");
});

test("an id that is taken brings a warning, and a class can be deleted", async (context) => {
  const term = await startTerm(context, browser);
  term.school.run(["teacher", "add", "stranger"]);
  const page = await term.teacher("settings");
  await page.getByLabel("An assistant's id").fill("stranger");
  await press(page, "Add assistant");
  assert.match(await dialogText(page), /already has the id stranger/);
  await press(page, "Cancel");
  await page.getByLabel("An assistant's id").fill("aide");
  await press(page, "Add assistant");
  const first = await page.locator("[role=status] code").innerText();
  await press(page, "New password");
  await press(page, "Continue");
  await page.getByText(first).waitFor({ state: "detached" });
  assert.equal((await term.api.call("classes/1")).staff.length, 2);
  await press(page, "Delete the class");
  await page.keyboard.type("c\n");
  await see(page, "Create a class, below");
});
