import { phone, visit } from "./browser.js";
import { Client, School } from "./server.js";

/** A served class of three, two of whom share a name, with one assignment on the course's numbers. */
export async function startTerm(context, browser, rules = {}, ...flags) {
  const school = new School();
  context.after(() => school.close());
  const owner = { id: "t", password: school.run(["teacher", "add", "t", "--class", "c"]).password };
  school.run(["roster", "import", "-", "--class", "c"], "id,name\n7001,Twin\n7002,Twin\n7003,Single\n");
  const slips = school.run(["roster", "passwords"]).map(({ id, password }) => ({ class: "c", id, password }));
  const api = await new Client(await school.serve(...flags)).signIn(owner);
  const week = { title: "Week 1", problems: ["fuel-economy"], course_numbers: true, solutions: "always" };
  await api.call("classes/1/assignments", { ...week, ...rules });

  const enter = async (page, credentials) => {
    for (const [name, value] of Object.entries(credentials)) await page.locator(`[name=${name}]`).fill(value);
    await page.keyboard.press("Enter");
    await page.locator(".gate").waitFor({ state: "detached" });
    return page;
  };
  return {
    school,
    api,
    owner,
    slips,
    enter,
    teacher: async (tab, device) =>
      enter(await visit(browser, `${school.address}/#/class/1/${tab}`, device), owner),
    async student(index) {
      const page = await enter(await visit(browser, school.address, phone), slips[index]);
      await page.locator(".card .primary").click();
      await page.locator(".part").first().waitFor();
      return page;
    },
    async answered(index, answer) {
      const student = await new Client(school).signIn(slips[index]);
      const { id } = await student.call("openings", { problem: "fuel-economy", assignment: 1 });
      return { student, turn: await student.call(`openings/${id}/moves`, { part: "same-distance", answer }) };
    },
  };
}
