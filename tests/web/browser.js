import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const phone = { viewport: { width: 375, height: 740 }, hasTouch: true, isMobile: true };
export const desktop = { viewport: { width: 1280, height: 850 } };

export function launch() {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** A new visitor's page. `page.errors` gathers what its console complains of. */
export async function visit(browser, address, device = desktop, locale = "en-US") {
  const page = await (await browser.newContext({ ...device, locale, timezoneId: "Asia/Seoul" })).newPage();
  page.setDefaultTimeout(20_000);
  page.errors = [];
  page.on("console", (message) => message.type() === "error" && page.errors.push(message.text()));
  page.on("pageerror", (error) => page.errors.push(error.message));
  await page.goto(address);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const follow = (page, name) => page.getByRole("link", { name }).first().click();
export const see = (page, text) => page.locator("main").getByText(text).first().waitFor();

/** Waits until a move has been answered, and returns the tutor's reply. */
export async function reply(page, part, move) {
  const turns = page.locator(`#part-${part} .turn`);
  await page.locator(`#part-${part}`).waitFor();
  const before = await turns.count();
  await move(page.locator(`#part-${part}`));
  return turns.nth(before).locator(".told").innerText();
}

/** A number picks that option; anything else is typed. */
export function answer(page, part, text, box = "answer") {
  return reply(page, part, async (section) => {
    const form = section.locator(`.answer-box.${box}`);
    await (typeof text === "number"
      ? form.locator(`[value="${text}"]`).check()
      : form.locator("input").fill(text));
    await form.locator("button.primary").click();
  });
}

/** No serious accessibility finding, no sideways scroll and no console error. SHOTS names a folder for screenshots. */
export async function audit(page, name) {
  await page.evaluate(() => document.fonts.ready);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png`, fullPage: true });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
    [],
  );
  assert.ok(
    (await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width,
    `${name} is too wide`,
  );
  assert.equal(await page.locator('.katex-error, .katex [mathcolor="#cc0000"]').count(), 0);
  assert.deepEqual(page.errors, []);
}
