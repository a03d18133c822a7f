import assert from "node:assert/strict";
import { createPublicKey, generateKeyPairSync, sign, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { Client, School } from "./server.js";

export const claim = (name) => `https://purl.imsglobal.org/spec/lti/claim/${name}`;
export const role = (name) => `http://purl.imsglobal.org/vocab/lis/v2/membership#${name}`;
export const encoded = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const decoded = (text) => JSON.parse(Buffer.from(text, "base64url"));
const linking = (name) => `https://purl.imsglobal.org/spec/lti-dl/claim/${name}`;

let keysMade = 0;
export const newKey = () => ({
  kid: `key-${++keysMade}`,
  ...generateKeyPairSync("rsa", { modulusLength: 2048 }),
});

/** A small LTI platform on loopback. It is as strict as Moodle about scores, and pages its list as Canvas does. */
export class Platform {
  key = newKey();
  members = [];
  scores = [];
  picked = [];
  calls = [];
  /** Answers a request in the platform's place, if it returns true. */
  fault = () => false;
  #logins = [];
  #scopes = new Map();

  static async start(context, { isRegistered = true } = {}) {
    const platform = new Platform();
    const server = createServer((request, response) =>
      platform.#answer(request, response).catch((error) => response.writeHead(400).end(error.message)),
    );
    await once(server.listen(0, "127.0.0.1"), "listening");
    // Another host name than the tool's, so that a browser takes them for two sites.
    const address = (platform.address = `http://localhost:${server.address().port}`);
    const school = (platform.school = new School());
    context.after(() => (server.closeAllConnections(), server.close(), school.close()));
    const flags = `--issuer ${address} --client-id tool --auth-url ${address}/auth --token-url ${address}/token --keys-url ${address}/keys --deployment d1`;
    if (isRegistered) school.run(["lti", "add", ...flags.split(" ")]);
    await school.serve();
    return platform;
  }

  add(user_id, roleName, more = {}) {
    this.members.push({ user_id, name: `Person ${user_id}`, roles: [role(roleName)], ...more });
  }

  claimsFor(user, { course = "c1", item, resource = "r1", picks, hasList = true } = {}) {
    const { name, email, roles, lis_person_sourcedid } = this.members.find(({ user_id }) => user_id === user);
    const now = Math.floor(Date.now() / 1000);
    return {
      ...{ iss: this.address, aud: "tool", sub: user, iat: now, exp: now + 60, name, email },
      [claim("version")]: "1.3.0",
      [claim("deployment_id")]: "d1",
      [claim("message_type")]: picks ? "LtiDeepLinkingRequest" : "LtiResourceLinkRequest",
      [claim("roles")]: roles,
      [claim("context")]: { id: course, label: course, title: `Course <${course}>` },
      [claim("lis")]: { person_sourcedid: lis_person_sourcedid },
      [claim("resource_link")]: { id: resource },
      [claim("custom")]: { time_zone: "Asia/Seoul", ...item?.custom },
      [linking("deep_linking_settings")]: { deep_link_return_url: `${this.address}/picked`, data: "kept" },
      "https://purl.imsglobal.org/spec/lti-nrps/claim/namesroleservice": {
        context_memberships_url: hasList ? `${this.address}/members` : undefined,
      },
      "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": {
        lineitem: `${this.address}/items/${course}-${resource}?type=1`,
      },
    };
  }

  signed(claims, key = this.key) {
    const head = `${encoded({ alg: "RS256", kid: key.kid })}.${encoded(claims)}`;
    return `${head}.${sign("sha256", Buffer.from(head), key.privateKey).toString("base64url")}`;
  }

  /** Does what a browser would up to the launch, and returns a function that posts it. */
  async login(claims, signer = (all) => this.signed(all)) {
    const body = new URLSearchParams({ iss: this.address, login_hint: "hint", lti_message_hint: "a b&c" });
    const login = await fetch(`${this.school.address}/lti/login`, {
      method: "POST",
      body,
      redirect: "manual",
    });
    assert.equal(login.status, 302);
    const asked = Object.fromEntries(new URL(login.headers.get("location")).searchParams);
    assert.equal(asked.lti_message_hint, "a b&c");
    const form = new URLSearchParams({
      state: asked.state,
      id_token: signer({ nonce: asked.nonce, ...claims }),
    });
    return (Cookie = login.headers.get("set-cookie").split(";")[0]) =>
      fetch(asked.redirect_uri, { method: "POST", body: form, headers: { Cookie }, redirect: "manual" });
  }

  /** A signed-in client, with the `page` that it landed on. */
  async launch(user, options) {
    const response = await (await this.login(this.claimsFor(user, options)))();
    if (response.status !== 303) throw new Error(await response.text());
    const client = Object.assign(new Client(this.school), {
      page: response.headers.get("location").split("#")[1],
    });
    client.headers.Cookie = response.headers.get("set-cookie").split(";")[0];
    client.session = await client.call("session");
    client.headers["X-CSRF-Token"] = client.session.csrf;
    return client;
  }

  /** A course page with the tool in a frame. */
  pageFor(user, options) {
    return `${this.address}/course?hint=${this.#logins.push([user, options]) - 1}`;
  }

  async claimsOfTool(token) {
    const [header, claims, signature] = token.split(".");
    const { keys } = await (await fetch(`${this.school.address}/lti/keys`)).json();
    const key = createPublicKey({ key: keys.find(({ kid }) => kid === decoded(header).kid), format: "jwk" });
    assert.ok(verify("sha256", Buffer.from(`${header}.${claims}`), key, Buffer.from(signature, "base64url")));
    assert.ok(decoded(claims).exp > Date.now() / 1000 && decoded(claims).iss === "tool");
    return decoded(claims);
  }

  async itemIn(token) {
    const claims = await this.claimsOfTool(token);
    assert.deepEqual(
      [claims.aud, claims[linking("data")], claims[claim("deployment_id")]],
      [this.address, "kept", "d1"],
    );
    return claims[linking("content_items")][0];
  }

  async #answer(request, response) {
    const url = new URL(request.url, this.address);
    const query = Object.fromEntries(url.searchParams);
    const body = Buffer.concat(await request.toArray()).toString();
    const form = Object.fromEntries(new URLSearchParams(body));
    this.calls.push(url.pathname);
    if (this.fault(url.pathname, response)) return;
    const json = (value, headers) => response.writeHead(200, headers).end(JSON.stringify(value));
    const html = (text) => response.writeHead(200, { "Content-Type": "text/html" }).end(text);
    const granted = this.#scopes.get(request.headers.authorization) ?? "";
    const at = (path) => this.address + path;
    const routes = {
      "/keys": () =>
        json({
          keys: [{ kty: "EC" }, { kid: this.key.kid, ...this.key.publicKey.export({ format: "jwk" }) }],
        }),
      "/configuration": () =>
        json({
          issuer: query.issuer ?? this.address,
          authorization_endpoint: at("/auth"),
          token_endpoint: at("/token"),
          jwks_uri: at("/keys"),
          registration_endpoint: at("/register"),
        }),
      "/register": () => {
        assert.equal(request.headers.authorization, "Bearer admit");
        json({ ...(this.registration = JSON.parse(body)), client_id: "tool" });
      },
      "/token": async () => {
        assert.equal((await this.claimsOfTool(form.client_assertion)).aud, at("/token"));
        const access_token = `token-${this.calls.length}`;
        this.#scopes.set(`Bearer ${access_token}`, form.scope);
        json({ access_token, expires_in: 3600 });
      },
      "/members": () => {
        assert.match(granted, /contextmembership/);
        const end = Number(query.from ?? 0) + 50;
        const next = end < this.members.length ? `, <${at(`/members?from=${end}`)}>; rel="next"` : "";
        json(
          { members: this.members.slice(end - 50, end) },
          { Link: `<${at("/members")}>; rel="first"${next}` },
        );
      },
      "/course": () =>
        html(
          `<iframe title="tool" width="900" height="800" src="${this.school.address}/lti/login?iss=${this.address}&login_hint=${query.hint}"></iframe>`,
        ),
      "/auth": () => {
        const token = this.signed({
          ...this.claimsFor(...this.#logins[query.login_hint]),
          nonce: query.nonce,
        });
        html(
          `<form method="post" action="${query.redirect_uri}"><input name="state" value="${query.state}"><input name="id_token" value="${token}"></form><script>document.forms[0].submit()</script>`,
        );
      },
      "/picked": async () => (this.picked.push(await this.itemIn(form.JWT)), html("Added to the course")),
    };
    if (routes[url.pathname]) return routes[url.pathname]();
    const item = /^\/items\/(.*)\/scores\?type=1$/.exec(request.url)?.[1];
    assert.ok(item && granted.endsWith("/score"));
    assert.equal(request.headers["content-type"], "application/vnd.ims.lis.v1.score+json");
    const score = { item, ...JSON.parse(body) };
    const last = this.scores.findLast((each) => each.item === item && each.userId === score.userId);
    assert.ok(!last || Date.parse(score.timestamp) - Date.parse(last.timestamp) >= 1000);
    json(this.scores.push(score));
  }
}
