import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { answer, audit, follow, launch, press, reply, see } from "./browser.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function termOn(context, problem) {
  const term = await startTerm(context, browser, { problems: [problem] });
  return { term, page: await term.student(0) };
}

const marks = (page) =>
  page
    .locator(".turn")
    .last()
    .locator(".marked li")
    .evaluateAll((lines) => lines.map((line) => line.className.slice(5)));

test("working that the tutor asks for is marked on a phone, for free, and the teacher sees it", async (context) => {
  const { term, page } = await termOn(context, "fuel-economy");
  await answer(page, "same-distance", "14.3");
  await page
    .locator("[name=working]")
    .fill("first car: 100/10 = 10 L\nsecond car: 100/20 = 4 L\n200/14 = 14.3 km/L");
  await page.locator(".sheet .katex").nth(2).waitFor();
  assert.match(
    await reply(page, "same-distance", () => press(page, "Check with working")),
    /division in line 2/,
  );
  assert.deepEqual(await marks(page), ["ok", "wrong", "follows"]);
  await audit(page, "working-traced");
  const teacher = await term.teacher("report");
  await follow(teacher, "Arithmetic");
  assert.match(await teacher.locator(".line-wrong").innerText(), /100\/20 = 4 L/);
  await audit(teacher, "working-thread");
});

test("algebra is typed line by line, survives a reload, and is mended in place", async (context) => {
  const { page } = await termOn(context, "linear-equation");
  const sheet = page.locator("[name=working]");
  await sheet.pressSequentially("5x - 10 = 2x + 8\n3x = -2\nx = -2/3");
  await page.reload();
  await page.locator(".sheet .katex").nth(2).waitFor();
  assert.match(await reply(page, "solve", () => press(page, "Check")), /Line 2 does not follow/);
  assert.deepEqual(await marks(page), ["ok", "wrong", "follows"]);
  await audit(page, "working-algebra");
  await sheet.fill("5x - 10 = 2x + 8\n3x = 18\nx = 6");
  await reply(page, "solve", () => press(page, "Check"));
  await see(page, "1 / 1 pt");
});
