import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { audit, follow, launch, phone, press, see } from "./browser.js";
import { Client } from "./server.js";
import { startTerm } from "./term.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const square = btoa(
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><path d="M0 0H40V40H0z"/></svg>',
);
const quiz = (padding = "") =>
  Buffer.from(`<quiz><!--${padding}-->
  <question type="category"><category><text>$course$/top/Shapes</text></category></question>
  <question type="numerical"><name><text>Corners &lt;b&gt;</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>How many corners?</p><img alt="A square" src="@@PLUGINFILE@@/s.svg">]]></text>
      <file name="s.svg" path="/" encoding="base64">${square}</file>
    </questiontext>
    <answer fraction="100"><text>4</text></answer></question>
  <question type="ddmarker"><name><text>Drag it</text></name></question></quiz>`);

test("a file of several pieces is previewed, tried and added, and only once", async (context) => {
  const term = await startTerm(context, browser);
  const page = await term.teacher("report", phone);
  const mine = async () => (await term.api.call("library?whose=mine")).rows;
  const choose = async () => {
    await follow(page, "Problems");
    await press(page, "Import from Moodle or Canvas");
    await page
      .locator("[name=file]")
      .setInputFiles({ name: "q.xml", mimeType: "text/xml", buffer: quiz("x".repeat(9e6)) });
    await press(page, "Preview");
  };
  await choose();
  await see(page, "ddmarker");
  await page.getByText("Corners <b>").click();
  await page.getByLabel("Try an answer").fill("4");
  await press(page, "Check");
  await see(page, /^Right$/);
  assert.equal(
    await page.getByAltText("A square").evaluate((image) => image.decode().then(() => image.naturalWidth)),
    40,
  );
  await audit(page, "import-preview");
  assert.deepEqual(await mine(), []);
  await press(page, "Add these to my library");
  await see(page, "Added to your library: 1");
  assert.deepEqual(
    (await mine()).map(({ chapter, published }) => [chapter, published]),
    [["Shapes", true]],
  );
  await choose();
  await see(page, "imported before");
});

test("an import is its teacher's alone, and an edit does not bring the question back", async (context) => {
  const { api, school } = await startTerm(context, browser);
  const other = await new Client(school).signIn(school.run(["teacher", "add", "u", "--class", "d"]));
  const converted = async (client) => {
    const { token } = await client.call("imports", { name: "q.xml", file: quiz().toString("base64") });
    await assert.rejects(client.call(`imports/${token}/keep`, {}), /409/);
    return client.call(`imports/${token}/convert`, {});
  };
  const stale = await converted(api);
  const { token } = await converted(api);
  await assert.rejects(api.call(`imports/${stale.token}/keep`, {}), /404/);
  await assert.rejects(other.call(`imports/${token}/questions/0`), /404/);
  await api.call(`imports/${token}/keep`, {});
  const [{ id }] = (await api.call("library?whose=mine")).rows;
  const draft = await api.call(`drafts/${id}`);
  await api.call(`drafts/${id}`, { ...draft, problem_text: draft.problem_text.replace(/imported:.*\n/, "") });
  assert.match((await converted(api)).rows[0].reason, /imported before/);
  assert.equal((await converted(other)).rows[0].reason, "");
  await assert.rejects(api.call("imports", { name: "q.xml", file: btoa("<quiz><question") }), /cut short/);
});
