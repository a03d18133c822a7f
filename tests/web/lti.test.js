import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { launch, press } from "./browser.js";
import { claim, encoded, newKey, Platform } from "./platform.js";

async function until(holds) {
  for (let waited = 0; !(await holds()); waited += 100) {
    assert.ok(waited < 40_000, String(holds));
    await pause(100);
  }
}

/** A course of one teacher and one student, with one linked assignment. */
async function course(context, rules = {}) {
  const platform = await Platform.start(context);
  platform.add("t", "Instructor");
  platform.add("s", "Learner");
  const teacher = await platform.launch("t", { picks: true });
  await teacher.call("classes/1/assignments", {
    title: "Week 1",
    problems: ["fuel-economy"],
    course_numbers: true,
    ...rules,
  });
  const { jwt } = await teacher.call("classes/1/course/pick", {
    pick: teacher.page.split("=")[1],
    assignment: 1,
  });
  const item = await platform.itemIn(jwt);
  const student = await platform.launch("s", { item });
  const answer = async (part, text) => {
    const { id } = await student.call("openings", { problem: "fuel-economy", assignment: 1 });
    return student.call(`openings/${id}/moves`, { part, answer: text });
  };
  // The problem has 7 points, and this part 2 of them.
  const earn = () => answer("same-distance", "40/3");
  const arrives = (score) => until(() => platform.scores.at(-1)?.scoreGiven === score);
  const activity = async () => (await teacher.call("classes/1/course")).activities[0];
  return { platform, teacher, student, item, earn, arrives, activity };
}

test("a launch is refused unless everything about it holds", async (context) => {
  const platform = await Platform.start(context);
  platform.add("s", "Learner");
  const status = async (change, signer) =>
    (await (await platform.login({ ...platform.claimsFor("s"), ...change }, signer))()).status;
  const now = Math.floor(Date.now() / 1000);
  for (const good of [{}, { iat: now + 20 }, { exp: now - 20 }, { aud: ["other", "tool"], azp: "tool" }])
    assert.equal(await status(good), 303, JSON.stringify(good));
  for (const bad of [
    { iss: "https://other.example.org" },
    { aud: "other" },
    { aud: ["other", "tool"] },
    { azp: "other" },
    { exp: now - 300 },
    { exp: undefined },
    { iat: now + 300 },
    { iat: now - 3600 },
    { nonce: "another" },
    { sub: undefined },
    { [claim("deployment_id")]: "d2" },
    { [claim("version")]: "1.1" },
    { [claim("message_type")]: "Other" },
    { [claim("message_type")]: "LtiDeepLinkingRequest" },
    { [claim("roles")]: ["http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"] },
  ])
    assert.equal(await status(bad), 403, JSON.stringify(bad));
  const publicPem = platform.key.publicKey.export({ type: "spki", format: "pem" });
  const headed = (alg, claims) => `${encoded({ alg, kid: platform.key.kid })}.${encoded(claims)}`;
  for (const signer of [
    (claims) => platform.signed(claims, { ...newKey(), kid: platform.key.kid }),
    (claims) => `${headed("none", claims)}.`,
    (claims) =>
      `${headed("HS256", claims)}.${createHmac("sha256", publicPem).update(headed("HS256", claims)).digest("base64url")}`,
    () => "no token",
  ])
    assert.ok([400, 403].includes(await status({}, signer)));
  const post = await platform.login(platform.claimsFor("s"));
  assert.deepEqual([(await post("")).status, (await post()).status, (await post()).status], [403, 303, 403]);

  platform.key = newKey();
  assert.equal(await status({}), 303);
  for (let i = 0; i < 20; i++)
    assert.equal(
      await status({}, (claims) => platform.signed(claims, { ...platform.key, kid: `${i}` })),
      403,
    );
  assert.ok(platform.calls.filter((path) => path === "/keys").length <= 4);
});

test("a platform registers itself once, by invitation, and only then may frame a page", async (context) => {
  const platform = await Platform.start(context, { isRegistered: false });
  const { school } = platform;
  const framers = async (path) =>
    (await fetch(school.address + path)).headers.get("content-security-policy").split("frame-ancestors ")[1];
  const register = async (address, query = "") =>
    (
      await fetch(
        `${address}?${new URLSearchParams({ openid_configuration: `${platform.address}/configuration${query}`, registration_token: "admit" })}`,
      )
    ).status;
  assert.equal(await register(`${school.address}/lti/register/guess`), 403);
  assert.deepEqual([platform.calls, await framers("/lti")], [[], "'none'"]);
  const { address } = school.run(["lti", "invite", "--public-url", school.address]);
  assert.deepEqual(
    [
      await register(address, "?issuer=https://other.example.org"),
      await register(address),
      await register(address),
    ],
    [403, 200, 403],
  );
  assert.equal(platform.registration.jwks_uri, `${school.address}/lti/keys`);
  assert.deepEqual([await framers("/lti"), await framers("/")], [platform.address, "'none'"]);
  platform.add("t", "Instructor");
  await platform.launch("t");
  assert.equal((await platform.launch("t")).page, "/class/1/report");
  assert.throws(() => school.run(["lti", "allow", "1", "http://lms.example.org"]), /not an HTTPS address/);
});

test("the list comes page by page, and joins an older class by id and never by email", async (context) => {
  const platform = await Platform.start(context);
  const { school } = platform;
  const own = school.run(["teacher", "add", "old", "--class", "old"]);
  school.run(
    ["roster", "import", "-", "--class", "old"],
    "id,name,email\n7001,One,\n7002,Two,two@example.org\n",
  );
  platform.add("t", "Instructor");
  platform.add("one", "Learner", { lis_person_sourcedid: "7001" });
  platform.add("two", "Learner", { email: "two@example.org" });
  platform.add("gone", "Learner", { status: "Inactive" });
  platform.add("ta", "Instructor", {
    roles: ["Instructor", "http://purl.imsglobal.org/vocab/lis/v2/membership/Instructor#TeachingAssistant"],
  });
  for (let i = 0; i < 118; i++) platform.add(`s${i}`, "Learner");
  const teacher = await platform.launch("t");
  const made = await teacher.call("classes/2");
  assert.deepEqual(
    [made.time_zone, made.staff.map(({ assistant }) => assistant).sort()],
    ["Asia/Seoul", [false, true]],
  );
  assert.equal((await teacher.call("classes/2/roster")).length, 120);

  await assert.rejects(teacher.call("classes/2/course/list", { into: 1 }), /404/);
  await teacher.call("join-account", own);
  const { arriving, unlisted } = await teacher.call("classes/2/course/list", { into: 1 });
  assert.deepEqual(
    arriving.filter(({ student }) => student).map(({ subject }) => subject),
    ["one"],
  );
  assert.deepEqual(
    unlisted.map(({ id }) => id),
    ["7002"],
  );
  await teacher.call("classes/2/course/list", { into: 1, apply: true, pairs: { one: "7001" } });
  assert.equal((await teacher.call("classes")).length, 1);
  assert.equal((await platform.launch("one")).session.student.id, "7001");
  assert.notEqual((await platform.launch("two")).session.student.id, "7002");
  assert.equal((await platform.launch("two", { course: "c2" })).session.student.class, "c2");

  platform.add("claims", "Learner", { lis_person_sourcedid: "7002" });
  await assert.rejects(platform.launch("claims"), /update the list/);
  platform.members = platform.members.filter(({ user_id }) => !["one", "ta"].includes(user_id));
  await teacher.call("classes/1/course/list", { apply: true });
  assert.equal((await teacher.call("classes/1/roster")).find(({ id }) => id === "7001").active, false);
  assert.equal((await teacher.call("classes/1")).staff.length, 1);
  platform.fault = (path, response) =>
    path === "/members" &&
    response.writeHead(200, { Link: `<${school.address}/healthz>; rel="next"` }).end('{"members":[]}');
  await assert.rejects(teacher.call("classes/1/course/list", {}), /not registered for this platform/);
});

test("the list comes with the first launch that names it, unless students came another way", async (context) => {
  const platform = await Platform.start(context);
  platform.add("t", "Instructor");
  platform.add("s", "Learner", { lis_person_sourcedid: "7" });
  const listAfter = async (course, number, text) => {
    const teacher = await platform.launch("t", { course, picks: true, hasList: false });
    if (text) await teacher.call(`classes/${number}/roster`, { text, apply: true });
    await platform.launch("t", { course });
    return (await teacher.call(`classes/${number}/roster`)).map(({ name }) => name);
  };
  assert.deepEqual(await listAfter("c1", 1), ["Person s"]);
  assert.deepEqual(await listAfter("c2", 2, "id,name\n7,Typed in\n"), ["Typed in"]);

  const teacher = await platform.launch("t");
  await teacher.call("classes/1/active", { student: "7", active: false });
  assert.deepEqual((await teacher.call("classes/1/course/list", {})).returning, ["Person s"]);
});

test("a grade outlasts a platform that hangs, a kill and a failure, and follows a hand score", async (context) => {
  const { platform, teacher, student, earn, arrives, activity } = await course(context);
  const onScores = (act) =>
    (platform.fault = (path, response) => path.endsWith("/scores") && (act(response), true));
  onScores(() => {});
  const { id } = await earn();
  await until(() => platform.calls.at(-1).endsWith("/scores"));
  assert.equal((await student.call("work")).assignments[0].problems[0].state, "begun");
  await platform.school.stop("SIGKILL");
  onScores((response) => response.writeHead(503).end("Down for repairs"));
  platform.school.run(["lti", "rotate"]);
  await platform.school.serve();
  await until(async () => /repairs/.test((await activity()).undelivered[0]?.why));
  platform.fault = () => false;
  await arrives(28.57);
  assert.equal((await (await fetch(`${platform.school.address}/lti/keys`)).json()).keys.length, 2);

  onScores((response) => response.writeHead(422).end("Unpublished"));
  await teacher.call(`classes/1/attempts/${id}/override`, { score: 0.5, reason: "Copied" });
  await until(async () => (await activity()).undelivered[0]?.is_retried === false);
  platform.fault = () => false;
  await teacher.call("classes/1/course/resend", { activity: 1 });
  await arrives(14.29);
  assert.equal(platform.scores.length, 2);
});

test("an exam's grade waits for its release, and a copied course gets a copy", async (context) => {
  const { platform, teacher, student, item, earn, arrives } = await course(context, {
    exam: true,
    marks: "due",
  });
  await earn();
  await student.call("exams/1/hand-in", {});
  await pause(2500);
  assert.deepEqual(platform.scores, []);
  await teacher.call("classes/1/assignments/1/release", { what: "marks" });
  await arrives(28.57);

  platform.add("stranger", "Instructor");
  const staff = platform.members.splice(0, 1);
  assert.match((await platform.launch("stranger", { item, course: "c2" })).page, /lost/);
  platform.members.push(...staff);
  assert.equal((await platform.launch("t", { item, course: "c2" })).page, "/class/2/report?assignment=2");
  assert.equal((await platform.launch("s", { item, course: "c2" })).page, "/?assignment=2");
  assert.equal((await teacher.call("classes/2/assignments"))[0].marks, "never");
});

test("a frame works with third-party cookies blocked, and one that gets no cookie at all opens a window", async (context) => {
  const { platform, arrives } = await course(context);
  const browser = await launch();
  context.after(() => browser.close());
  const framed = await browser.newPage();
  await framed.goto(platform.pageFor("t", { picks: true }));
  await press(framed.frameLocator("iframe"), "Use this one");
  await framed.frameLocator("iframe").getByText("Added to the course").waitFor();
  await framed.goto(platform.pageFor("s", { item: platform.picked[0] }));
  const frame = framed.frameLocator("iframe");
  await frame.locator(".problems button").click();
  await frame.locator("[name=answer]").fill("40/3");
  await press(frame, "Check");
  await arrives(28.57);

  const blocked = await browser.newPage();
  await blocked.addInitScript(
    () => window.top !== window && Object.defineProperty(document, "cookie", { get: () => "", set() {} }),
  );
  await blocked.goto(platform.pageFor("t", { picks: true }));
  const opened = blocked.waitForEvent("popup");
  await blocked.frameLocator("iframe").getByRole("link").click();
  await press(await opened, "Use this one");
  await blocked.frameLocator("iframe").getByText("Added to the course").waitFor();
  assert.deepEqual(platform.picked[1], platform.picked[0]);
});
