import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { connect } from "node:net";
import { after, before, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { parse } from "yaml";
import { Client, root, School } from "./server.js";

let school, slips, teacher, rival, assistant, student, classmate, opening;

const sources = (folder, ...endings) =>
  readdirSync(`${root}/${folder}`, { recursive: true })
    .filter((name) => endings.some((ending) => name.endsWith(ending)))
    .map((name) => readFileSync(`${root}/${folder}/${name}`, "utf8"))
    .join("");
const routes = [...sources("engine/web", "_routes.cpp").matchAll(/\{"(\w+)",\s*"([^"]+)",\s*Access::(\w+)/g)];
const status = async (client, ...request) => (await client.send(...request)).status;

before(async () => {
  school = new School();
  const accounts = [
    school.run(["teacher", "add", "t", "--class", "c"]),
    school.run(["teacher", "add", "rival", "--class", "other"]),
  ];
  school.run(["roster", "import", "-", "--class", "c"], "id,name\n1,One\n2,Two\n3,Three\n");
  slips = school.run(["roster", "passwords", "--class", "c"]);
  school.run([
    "assignment",
    "set",
    "--class",
    "c",
    "--title",
    "A",
    "--due",
    "2099-01-01",
    "--course-numbers",
    "true",
    "dual-midpoints",
  ]);
  await school.serve();
  [teacher, rival, student, classmate] = await Promise.all(
    [...accounts, slips[0], slips[1]].map((who) => new Client(school).signIn(who)),
  );
  assistant = await new Client(school).signIn({
    id: "a",
    ...(await teacher.call("classes/1/assistants", { id: "a" })),
  });
  opening = (await student.call("openings", { problem: "dual-midpoints", assignment: 1 })).id;
  await student.call(`openings/${opening}/moves`, { part: "e-midpoint", answer: "N(0, 4)" });
  await student.call("attempts/1/dispute", { text: "Why?" });
});

after(() => school.close());

test("every route refuses those whom it is not for", async () => {
  assert.ok(routes.length > 40);
  const forged = Object.assign(new Client(school), { headers: { ...teacher.headers, "X-CSRF-Token": "0" } });
  for (const [, method, pattern, access] of routes) {
    const path = pattern
      .replace("{problem}", "dual-midpoints")
      .replace("{format}", "log")
      .replace(/\{\w+\}/g, "1");
    const expect = async (client, wanted) =>
      assert.equal(
        await status(client, method, path, method === "POST" ? {} : undefined),
        wanted,
        `${method} ${path}`,
      );
    const open =
      ["/healthz", "/api/session", "/api/sign-in", "/api/demo"].includes(path) || path.startsWith("/lti");
    assert.equal(access === "Anyone", open, path);
    if (open) continue;
    await expect(new Client(school), 401);
    if (method === "POST") await expect(forged, 403);
    if (/^\/api\/(classes|bank)/.test(path)) await expect(student, 403);
    if (path.startsWith("/api/classes/1")) await expect(rival, 404);
    if (/^\/api\/(openings|attempts)\/1/.test(path)) await expect(classmate, 404);
    if (access === "Student") await expect(teacher, 403);
    if (access === "Owner") await expect(assistant, 403);
  }
  assert.equal(await status(new Client(school), "POST", "/api/demo", {}), 404);
  assert.equal(await status(assistant, "POST", "/api/classes", { id: "mine" }), 403);
});

test("another class's attempts and assignments are out of reach through one's own", async () => {
  const body = { score: 1, reason: "r", reply: "r", title: "r", assignment: 1, to: 2 };
  for (const path of [
    "attempts/1/override",
    "disputes/1",
    "assignments",
    "assignments/1/copy",
    "assignments/1/withdraw",
  ]) {
    assert.equal(await status(rival, "POST", `/api/classes/2/${path}`, body), 404, path);
  }
  assert.equal(await status(teacher, "POST", "/api/classes/1/assignments/1/copy", { to: 2 }), 404);
  assert.equal((await rival.call("classes/2/threads?attempts=1")).total, 0);
});

test("nothing reaches a student before it is due", async () => {
  const view = await student.call(`openings/${opening}`);
  assert.equal(view.parts.length, 1);
  assert.deepEqual(
    [...new Set(view.figures[0].panels.flatMap(({ marks }) => marks.map(({ style }) => style)))].sort(),
    ["faint", "plain", "yours"],
  );
  view.figures = [];
  const seen = JSON.stringify([view, await student.call("work"), await student.call("progress")]);
  assert.doesNotMatch(
    seen,
    /1\.8|"seed"|"solution"|averaged-sigma|Averaged σ|Which value lies halfway|fair coin/,
  );
  for (const [path, body] of [
    [`openings/${opening}/moves`, { part: "mixture", answer: 1 }],
    [`openings/${opening}/reading`, { part: "m-midpoint", answer: "1" }],
    [`openings/${opening}/moves`, { move: "give-up" }],
    ["openings", { problem: "dual-midpoints" }],
    ["openings", { problem: "dual-midpoints", assignment: 1, fresh: true }],
  ]) {
    assert.equal(await status(student, "POST", `/api/${path}`, body), 409, JSON.stringify(body));
  }
});

test("requests with one key are one attempt", async () => {
  const move = () =>
    student.call(`openings/${opening}/moves`, { part: "e-midpoint", answer: "N(0, 77)", key: "k" });
  assert.equal(new Set((await Promise.all([move(), move(), move()])).map(({ id }) => id)).size, 1);
});

test("a bad request gets a status and a reason, in the caller's language", async () => {
  const moves = `/api/openings/${opening}/moves`;
  const cases = [
    [400, "POST", moves, "{"],
    [400, "POST", moves, "[".repeat(9000)],
    [400, "POST", moves, { part: ["x"] }],
    [400, "POST", moves, { move: "dance" }],
    [400, "POST", moves, "part=x", { "Content-Type": "application/x-www-form-urlencoded" }],
    [413, "POST", moves, { answer: "1".repeat(100_000) }],
    [400, "GET", "/api/openings/1e999"],
    [400, "DELETE", moves],
    [404, "GET", "/katex/..%2f..%2fproblems"],
    [404, "POST", "/api/openings", { problem: "../rubrics/fuel-economy" }],
  ];
  for (const [wanted, method, path, ...rest] of cases) {
    const response = await student.send(method, `${path}?lang=ko`, ...rest);
    assert.equal(response.status, wanted, path);
    assert.match((await response.json()).error, /[가-힣]/);
  }
});

test("guessing slows one account, and not the classroom behind the same address", async () => {
  const attempt = (credentials) => status(new Client(school), "POST", "/api/sign-in", credentials);
  for (let i = 0; i < 5; i++) assert.equal(await attempt({ ...slips[2], password: "guess" }), 403);
  assert.equal(await attempt({ ...slips[2], class: " C " }), 429);
  assert.equal(await attempt(slips[1]), 200);
});

test("a new password ends the old sessions, and an assistant's actions are logged", async () => {
  const [slip] = await assistant.call("classes/1/passwords", { students: ["2"] });
  assert.equal(await status(classmate, "GET", "/api/work"), 401);
  await classmate.signIn(slip);
  await classmate.call("password", { password: slip.password, new_password: "my own words" });
  await new Client(school).signIn({ ...slip, password: "my own words" });
  const [{ by, action, student: whom }] = (await teacher.call("classes/1")).actions;
  assert.deepEqual([by, action, whom], ["a", "passwords", "2"]);
});

test("pages carry a content security policy, and the cookie is hidden from scripts", async () => {
  assert.match((await fetch(school.address)).headers.get("content-security-policy"), /^default-src 'self'/);
  const response = await new Client(school).send("POST", "/api/sign-in", slips[0], {
    "X-Forwarded-Proto": "https",
  });
  assert.match(response.headers.get("set-cookie"), /HttpOnly; SameSite=Lax.*Secure/);
});

test("idle connections do not shut out a newcomer", async () => {
  const idle = Array.from({ length: 600 }, () => connect(new URL(school.address).port, "127.0.0.1"));
  await Promise.all(idle.map((socket) => once(socket, "connect")));
  for (const socket of idle) socket.write("GET / HTTP/1.1\r\n");
  assert.equal((await fetch(`${school.address}/healthz`)).status, 200);
  assert.ok(idle.every((socket) => !socket.closed));
  for (const socket of idle) socket.destroy();
});

test("unfinished bodies hold 48 MB at most, and free it when their senders leave", async () => {
  const unfinished = Array.from({ length: 850 }, () => connect(new URL(school.address).port, "127.0.0.1"));
  const head = "POST /api/sign-in HTTP/1.1\r\nHost: localhost\r\nContent-Length: 60001\r\n\r\n";
  for (const socket of unfinished) socket.write(head + " ".repeat(60_000));
  // The server reads the sockets in its own order, so the status changes only after some tries.
  const settlesOn = async (wanted) => {
    const ask = () => status(student, "POST", "/api/openings", '{"problem": "nothing"}'.padEnd(62_000));
    for (let tries = 0; tries < 100 && (await ask()) !== wanted; tries++) await setTimeout(100);
    assert.equal(await ask(), wanted);
  };
  await settlesOn(429);
  for (const socket of unfinished) socket.destroy();
  await settlesOn(404);
});

test("the demo keeps to this machine and to a database of its own", async (context) => {
  assert.throws(() => school.run(["serve", "--demo"]), /real classes/);
  const demo = await new School().serve("--demo");
  context.after(() => demo.close());
  assert.throws(() => demo.run(["serve", "--demo", "--host", "0.0.0.0"]), /this machine alone/);
  const [response] = await once(
    get(`${demo.address}/api/session`, { headers: { Host: "elsewhere.invalid" } }),
    "response",
  );
  assert.equal(response.resume().statusCode, 403);
});

test("every text that a page or the staff's log names exists", () => {
  const words = Object.assign(
    ...["student", "teacher", "editor"].map((name) =>
      parse(readFileSync(`${root}/data/text/${name}.yaml`, "utf8")),
    ),
  );
  const literals = (text) =>
    [...text.replace(/[=!]== "[^"]*"/g, "").matchAll(/"([a-z-]+)"/g)].map(([, key]) => key);
  const named = [...sources("engine/web/browser", ".js", ".jsx").matchAll(/\bt\(([^`(){]*)/g)].flatMap(
    ([, call]) => literals(call),
  );
  const logged = [
    ...sources("engine", ".cpp").matchAll(/(?:staff\.change|staff(?:\(\))?\.note)\(([^,)]*)/g),
  ].flatMap(([, call]) => literals(call));
  assert.ok(named.length > 200 && logged.length > 15);
  assert.deepEqual(
    [...named, ...logged.map((action) => `did-${action}`)].filter(
      (key) => !key.endsWith("-") && !words[key]?.ko,
    ),
    [],
  );
});
