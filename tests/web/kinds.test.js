import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { answer, audit, launch, reply, see } from "./browser.js";
import { root } from "./server.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function studentOn(context, problem) {
  const term = await startTerm(context, browser);
  writeFileSync(term.school.path("problems/own.yaml"), problem);
  mkdirSync(term.school.path("images"), { recursive: true });
  writeFileSync(
    term.school.path("images/dot.svg"),
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
  );
  await term.api.call("bank");
  await term.api.call("classes/1/assignments", { assignment: 1, problems: ["own"] });
  return term.student(0);
}

const check = (page, part) =>
  reply(page, part, (section) => section.locator(".answer button.primary").click());

test("each kind is typed on a phone, with its keys or its grid", async (context) => {
  const page = await studentOn(
    context,
    readFileSync(`${root}/docs/kinds.md`, "utf8").match(/```yaml\n([^]*?)```/)[1],
  );
  assert.match(await answer(page, "factors", "x^2+x-6"), /still a sum/);
  await answer(page, "factors", "(x+3)(x-2)");
  assert.match(await answer(page, "zeros", "x = 2"), /something is missing/);
  await answer(page, "zeros", "x = 2 or x = -3");
  const tap = (face) =>
    page.locator("#part-below .keys").getByRole("button", { name: face, exact: true }).tap();
  await tap("−");
  await page.keyboard.type("3");
  for (const face of ["<", "x", "≤"]) await tap(face);
  await page.keyboard.type("2");
  await see(page, "read as (-3, 2]");
  await audit(page, "set-keys");
  assert.match(await check(page, "below"), /closed that should be open/);
  await answer(page, "below", "(-3, 2)");
  assert.match(await answer(page, "tangent", "x - y = 6"), /right/);
  assert.match(await answer(page, "area", "x^2 + x"), /only one\?/);
  await answer(page, "area", "x^2 + x + K");
  const cells = page.locator(".answer .grid input");
  for (const [i, text] of ["3/7", "2/7", "2/7", "1/7"].entries()) await cells.nth(i).fill(text);
  assert.match(await check(page, "inverse"), /but one are right|sign/);
  await cells.nth(3).fill("-1/7");
  await see(page, "read as [3/7, 2/7; 2/7, -1/7]");
  await audit(page, "grid");
  assert.match(await check(page, "inverse"), /That's right/);
  assert.match(await answer(page, "across", "(0, 0)"), /no direction/);
  assert.match(await answer(page, "across", "(6, 4)"), /That's right/);
});

test("a box that takes no calculation does not suggest one", async (context) => {
  const page = await studentOn(
    context,
    "format: 1\ntitle: T\nstatement: S\nparts:\n  p: {ask: A third of 9, answer: 9 / 3, calculation: false}",
  );
  await page.locator("#part-p .answer-box input").click();
  await see(page, "Work it out to a number");
  assert.doesNotMatch(await page.locator("#part-p").innerText(), /5\/2|√/);
  await audit(page, "worked-out");
});

test("ticks earn part of the credit in any order, a word's options stay hidden, and images and chemistry draw", async (context) => {
  const page = await studentOn(
    context,
    String.raw`
format: 1
title: T
statement: '![A dot](images/dot.svg) $\ce{2H2 + O2 -> 2H2O}$'
parts:
  even: {kind: several, shuffle: true, ask: Which are even, options: {a: two, b: three, c: four, d: five}, answer: [a, c]}
  word: {kind: text, ask: Name it, options: {acid: [acid, 산], base: {text: base, hint: Is it sour}}, answer: acid}`,
  );
  await page.waitForFunction(() => document.querySelector("main img").naturalWidth === 9);
  await page.getByRole("checkbox", { name: "four" }).check();
  assert.match(await check(page, "even"), /more than that applies/);
  await see(page, "0.5 / 1 pt");
  for (const name of ["two", "four"]) await page.getByRole("checkbox", { name }).check();
  await check(page, "even");
  assert.doesNotMatch(await page.locator("#part-word").innerHTML(), /acid/);
  assert.match(await answer(page, "word", "A Base"), /sour/);
  await audit(page, "ticks-and-word");
  assert.match(await answer(page, "word", "산이에요"), /That's right/);
});
