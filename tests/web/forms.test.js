import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { answer, audit, desktop, follow, launch, phone, press, see, visit } from "./browser.js";
import { School } from "./server.js";

let school, browser;

before(async () => {
  school = await new School().serve("--demo");
  browser = await launch();
});

after(async () => {
  await browser.close();
  await school.close();
});

async function asTeacher(path, device = desktop) {
  const page = await visit(browser, `${school.address}/#/${path}`, device);
  await press(page, "See the teacher's side");
  await page.locator(".tabs").waitFor();
  return page;
}

async function asStudent(device = desktop) {
  const page = await visit(browser, school.address, device);
  await press(page, "Try it as a student");
  await press(page, "Start");
  await page.locator(".part").waitFor();
  return page;
}

/** Redraws without touching the focus, as a late reply of the server does. */
async function redrawInKorean(page) {
  await page.getByRole("button", { name: "한국어" }).dispatchEvent("click");
  await page.getByRole("button", { name: "English" }).waitFor();
}

const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);

test("a double click makes one assignment, however slowly the page follows", async () => {
  const page = await asTeacher("class/1/assignments");
  const form = page.locator("#new-assignment");
  await form.getByLabel("Title").fill("Only once");
  await form.locator("[name=problems]").first().check();
  let hold;
  const held = new Promise((resolve) => (hold = resolve));
  await page.route("**/api/library?*", hold, { times: 1 });
  await form.getByRole("button", { name: "Assign" }).dblclick();
  const redrawing = await held;
  await form.getByRole("button", { name: "Assign" }).click();
  await redrawing.continue();
  await see(page, "Only once");
  assert.equal(await form.getByLabel("Title").inputValue(), "");
  await page.reload();
  await see(page, "Only once");
  assert.equal(await page.getByRole("heading", { name: "Only once" }).count(), 1);
  assert.equal(await form.getByLabel("Title").inputValue(), "");
});

test("an edit shows what is stored, and keeps it", async () => {
  const page = await asTeacher("class/1/assignments");
  const card = page.locator("article.card").first();
  const contents = () =>
    card
      .locator("form")
      .first()
      .evaluate((form) => [...new FormData(form)].filter(([name]) => name !== "problems"));
  await card.getByText("Edit", { exact: true }).click();
  await card.locator("form summary").click();
  await card.locator("[name=last_counts]").selectOption("true");
  await card.locator("[name=solutions]").selectOption("never");
  await card.locator("[name=step_help]").uncheck();
  const typed = await contents();
  await card.getByRole("button", { name: "Save" }).first().click();
  await press(page, "Continue");
  await card.locator("form").first().waitFor({ state: "hidden" });
  assert.deepEqual(await contents(), typed);
  await page.reload();
  assert.deepEqual(await contents(), typed);
});

test("a half-typed question and its focus survive a redraw, another answer and a reload", async () => {
  const page = await asStudent();
  await answer(page, "same-distance", "-777");
  await page.getByText("Ask the teacher").click();
  const question = page.locator("[name=text]").first();
  await question.fill("Why not");
  await redrawInKorean(page);
  await page.keyboard.type(" this?");
  assert.equal(await question.inputValue(), "Why not this?");
  await answer(page, "same-distance", "-778");
  assert.equal(await page.locator("#answer-same-distance").inputValue(), "");
  assert.ok(await question.isVisible());
  await page.reload();
  assert.equal(await question.inputValue(), "Why not this?");
});

test("a half-typed reply survives another form, and a redraw that fails", async () => {
  const page = await asTeacher("class/1/questions");
  const thread = page.locator(".thread").first();
  const reply = thread.getByLabel("Your reply").first();
  await reply.fill("Count the");
  await thread.getByText("Set the score by hand").first().click();
  await thread.getByLabel("Reason").first().fill("A fair reading");
  await page.route("**/threads?*", (route) => route.abort(), { times: 1 });
  await thread.getByRole("button", { name: "Save" }).first().click();
  await see(page, "cannot be reached");
  await reply.focus();
  await page.locator(".failure button").dispatchEvent("click");
  await see(page, "A fair reading");
  assert.equal(await reply.inputValue(), "Count the");
  assert.ok(await isFocused(reply));
});

test("a slider, its focus and its figure survive a redraw", async () => {
  const page = await asTeacher("class/1/export");
  await page.goto(`${school.address}/#/preview/dual-midpoints`);
  const figure = page.locator("figure:has(.slider)").first();
  const slider = figure.locator("input").first();
  const shapes = () =>
    figure
      .locator("path:not(.leader), circle")
      .evaluateAll((all) => all.map((shape) => shape.outerHTML).join(""));
  const recomputed = async (change) => {
    const [response] = await Promise.all([page.waitForResponse("**/figures?*"), change()]);
    await response.finished();
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 100)));
    return [await slider.inputValue(), await figure.locator(".value").first().innerText(), await shapes()];
  };
  const start = await slider.inputValue();
  const moved = await recomputed(() => slider.press("PageDown"));
  assert.notEqual(moved[0], start);
  assert.deepEqual(await recomputed(() => redrawInKorean(page)), moved);
  assert.ok(await isFocused(slider));
});

test("more threads stay shown after a redraw", async () => {
  const page = await asTeacher("class/1/threads");
  await press(page, /\d+ more/);
  await page.locator(".thread").nth(119).waitFor();
  await redrawInKorean(page);
  assert.equal(await page.locator(".thread").count(), 120);
});

test("erasing asks for the student's id, and can be called off", async () => {
  const page = await asTeacher("class/1/roster", phone);
  const row = page.locator("tbody tr", { hasText: "0003" });
  const erase = row.getByRole("button", { name: "Erase" });
  await erase.click();
  await page.keyboard.type("0004\n");
  await audit(page, "dialog");
  await press(page, "Cancel");
  assert.ok(await isFocused(erase));
  await erase.click();
  await page.keyboard.type("0003\n");
  await row.waitFor({ state: "detached" });
});

test("a student's phone downloads none of the teacher's pages, and puts its keyboard away for a hint", async () => {
  const page = await asStudent(phone);
  const box = page.locator(".answer-box.answer input[type=text]");
  await box.fill("15");
  await box.press("Enter");
  await page.locator(".told").waitFor();
  assert.ok(!(await isFocused(box)));
  await follow(page, "Progress");
  const loaded = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const scripts = await Promise.all(
    loaded.filter((url) => url.endsWith(".js")).map(async (url) => (await fetch(url)).text()),
  );
  assert.match(scripts.join(""), /openings\/\{opening\}/);
  assert.doesNotMatch(scripts.join(""), /classes\/\{class\}/);
});
