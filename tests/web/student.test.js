import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { answer, audit, desktop, follow, launch, phone, press, reply, see, visit } from "./browser.js";
import { School } from "./server.js";

// On the course's numbers. Each part has its right answer, and may have a mistake with its probing question in both
// languages and the answer to the smaller question that follows.
const plays = {
  "fuel-economy": [
    ["same-distance", "40/3", "15", /Count the litres|연료를 각각 세어/, "15 L"],
    ["which-average", 2],
    ["same-fuel", "15"],
    ["which-average-now", 1],
    ["why", 2],
  ],
  "dual-midpoints": [
    [
      "e-midpoint",
      "N(0, 1.8)",
      "N(0, 4)",
      /straight line[^]*met this before|어느 좌표에서[^]*전에도/,
      "-5/18",
    ],
    ["m-midpoint", "N(0, 5)", "N(0, 4)", /./],
    ["mixture", 2, 1, /\?/],
  ],
  "deep-ensemble": [
    ["combined", "N(0, 3.5)", "N(0, 2.5)", /disagreement|차이|어디/, "1"],
    ["disagreement", "1"],
    ["coordinate", 2],
    ["other-midpoint", "N(-0.6, 1.6)"],
  ],
  "crowd-velocity": [
    ["flux", "5"],
    ["who-is-faster", 2, 3, /\?/],
    ["speed-a", "0.05", "5", /\?/],
    ["speed-b", "0.25", "0.05", /\?/],
  ],
  "gaussian-cloud": [
    ["position-mid", "3.354"],
    ["position-end", "4.5"],
    ["origin", "4/3", "12", /rewinding|되감/],
    ["standardized", 2],
    ["trajectory", "1.5 sqrt(1+8t)"],
  ],
};

let school, browser, slips;

before(async () => {
  school = new School();
  school.run(["teacher", "add", "t", "--class", "c"]);
  school.run(
    ["roster", "import", "-"].concat("--class", "c"),
    "id,name\n1,<i>One</i>\n2,Two\n3,Three\n4,Four\n5,Five\n",
  );
  slips = school.run(["roster", "passwords"]);
  school.run([
    "assignment",
    "set",
    "--title",
    "Week 1",
    "--course-numbers",
    "true",
    "--solutions",
    "always",
    ...Object.keys(plays),
  ]);
  await school.serve();
  browser = await launch();
});

after(async () => {
  await browser.close();
  await school.close();
});

async function signIn(page, { id, password }) {
  await page.locator("[name=class]").fill("c");
  await page.locator("[name=id]").fill(id);
  await page.locator("[name=password]").fill(password);
  await page.keyboard.press("Enter");
}

async function begin(slip, device, locale) {
  const page = await visit(browser, school.address, device, locale);
  await signIn(page, slip);
  await page.locator(".card .primary").click();
  await page.locator(".part").waitFor();
  return page;
}

for (const [index, name, device, locale] of [
  [0, "phone-ko", phone, "ko-KR"],
  [1, "desktop-en", desktop, "en-US"],
]) {
  test(`each mistake of the course is led to a solved problem (${name})`, async () => {
    const page = await begin(slips[index], device, locale);
    for (const [problem, parts] of Object.entries(plays)) {
      for (const [part, right, wrong, question, step] of parts) {
        if (wrong) assert.match(await answer(page, part, wrong), question);
        if (step) {
          await reply(page, part, async (section) => {
            await section.locator("button.quiet").first().click();
            await page.locator("dialog .primary").click();
          });
          await audit(page, `${name}-${problem}-hint`);
          assert.match(await answer(page, part, step, "step"), /try the part again|다시 답해/);
        }
        assert.match(await answer(page, part, right), /That's right|맞았어요/);
      }
      assert.equal(await page.locator(".solution").count(), parts.length);
      await audit(page, `${name}-${problem}-solved`);
      await page.locator(".ending .primary").click();
      await page.locator(".ending").waitFor({ state: "detached" });
    }
    await page.locator('nav [href="#/progress"]').click();
    await page.locator(".meter").first().waitFor();
    await audit(page, `${name}-progress`);
    await page.locator("#header a[href='#/']:visible").first().click();
    await see(page, "Week 1");
    await audit(page, `${name}-work`);
  });
}

test("a draft survives a reload, a lost connection and an expired sign-in", async () => {
  const page = await begin(slips[2], phone);
  const box = page.getByLabel("Your answer", { exact: true });
  await box.fill("1,333");
  await see(page, "could be 1333 or 1.333");
  await box.fill("30/2");
  await see(page, "read as 30/2 = 15 km/L");
  await page.reload();
  await box.waitFor();
  await page.context().setOffline(true);
  await press(page, "Check");
  await see(page, "cannot be reached");
  await page.context().clearCookies();
  await page.context().setOffline(false);
  await signIn(page, slips[2]);
  assert.equal(await box.inputValue(), "30/2");
});

test("a double click, a lost reply and Enter within Hangul each make no extra attempt", async () => {
  const page = await begin(slips[3], desktop);
  const box = page.getByLabel("Your answer", { exact: true });
  await box.fill("15");
  const composing = await page.context().newCDPSession(page);
  await composing.send("Input.imeSetComposition", { text: "리", selectionStart: 1, selectionEnd: 1 });
  await page.keyboard.press("Enter");
  await composing.send("Input.insertText", { text: "" });
  await box.fill("15");
  await page.route("**/moves*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(page, "Check");
  await see(page, "cannot be reached");
  await page.getByRole("button", { name: "Check" }).dblclick();
  await see(page, "Count the litres");
  await page.reload();
  await see(page, "Count the litres");
  assert.equal(await page.locator(".turn").count(), 1);
  await press(page, "한국어");
  await see(page, "연료를 각각 세어");
});

test("markup stays text, a figure shows the student's answer, and giving up leads to fresh numbers", async () => {
  const page = await begin(slips[4], desktop);
  await answer(page, "same-distance", "<img src=x onerror=alert(1)>");
  assert.equal(await page.locator("main img").count(), 0);
  await answer(page, "same-distance", "15");
  assert.equal(await page.locator(".plot .dot.yours").count(), 2);
  assert.equal(await page.locator(".plot .dot.first").count(), 0);
  const before = page.url();
  await press(page, "Give up and see the solution");
  await press(page, "Continue");
  await see(page, "harmonic mean");
  await press(page, "Fresh numbers");
  await page.waitForURL((url) => url.href !== before);
  await page.locator(".solution").first().waitFor({ state: "detached" });
  await follow(page, /^5$/);
  await see(page, "Change your password");
  await audit(page, "account");
  await press(page, "Sign out");
  await see(page, "Student sign-in");
  await audit(page, "sign-in");
});

test("the explorer follows its sliders, and loads the numbers of a solved problem", async () => {
  const page = await visit(browser, school.address);
  await signIn(page, slips[1]);
  await follow(page, "Three geodesics");
  const path = page.locator("path.curve.third").first();
  const drawn = await path.getAttribute("d");
  await press(page, "The prediction of a deep ensemble");
  await page.locator('input[type=range][value="-1"]').waitFor();
  const loaded = await path.getAttribute("d");
  assert.notEqual(loaded, drawn);
  await page.locator("input[type=range]").first().press("PageDown");
  await page.locator(`path[d="${loaded}"]`).waitFor({ state: "detached" });
  await audit(page, "explorer");
});

test("every problem's formulas and figures draw, in both languages", async (context) => {
  const demo = await new School().serve("--demo");
  context.after(() => demo.close());
  for (const [device, locale] of [
    [desktop, "en-US"],
    [phone, "ko-KR"],
  ]) {
    const page = await visit(browser, demo.address, device, locale);
    await page.locator(".gate button.plain").click();
    await page.locator(".cards a").waitFor();
    for (const { id } of demo.run(["list"])) {
      await page.goto(`${demo.address}/#/preview/${id}?seed=1`);
      await page.getByRole("heading", { name: id, level: 1 }).waitFor();
      assert.equal(await page.locator(".katex-error, .fault").count(), 0, id);
      assert.doesNotMatch(await page.locator("main").innerText(), /\$|\{\{|\bnan\b/i, id);
      for (const [i, figure] of (await page.locator("figure").all()).entries()) {
        assert.ok((await figure.locator(".dot, .curve, .area, .arrow").count()) > 0, id);
        if (process.env.SHOTS)
          await figure.screenshot({ path: `${process.env.SHOTS}/${locale}-${id}-${i}.png` });
      }
    }
    assert.deepEqual(page.errors, []);
  }
});
