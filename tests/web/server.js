import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.MISSTEP ?? join(root, "build/misstep");

/** A copy of a bank and a database of its own, with a server on loopback when one is asked for. */
export class School {
  constructor(bank = root, command = program) {
    this.program = command;
    this.folder = mkdtempSync(join(tmpdir(), "misstep-"));
    for (const name of ["problems", "rubrics", "chapters.yaml", "images"]) {
      if (existsSync(join(bank, name))) cpSync(join(bank, name), this.path(name), { recursive: true });
    }
    this.options = ["--bank", this.folder, "--db", this.path("school.db"), "--json"];
  }

  path(name) {
    return join(this.folder, name);
  }

  /** Runs a command, and returns its JSON. */
  run(words, input) {
    return JSON.parse(
      execFileSync(this.program, [...words, ...this.options], { input, stdio: "pipe", maxBuffer: 1e9 }),
    );
  }

  async serve(...flags) {
    this.process = spawn(this.program, ["serve", "--port", "0", ...flags, ...this.options], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    this.exited = once(this.process, "exit");
    const [line] = await Promise.race([once(this.process.stdout, "data"), this.exited]);
    this.address = JSON.parse(line).address;
    return this;
  }

  /** Returns the server's exit status. */
  async stop(signal = "SIGTERM") {
    this.process?.kill(signal);
    return (await this.exited)?.[0];
  }

  async close() {
    const status = await this.stop();
    rmSync(this.folder, { recursive: true });
    if (status) throw new Error(`the server ended with status ${status}`);
  }
}

/** One person's calls to the API. */
export class Client {
  constructor(school) {
    this.school = school;
    this.headers = { "Content-Type": "application/json" };
  }

  async send(method, path, body, headers = {}) {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    return fetch(this.school.address + path, {
      method,
      body: text,
      headers: { ...this.headers, ...headers },
    });
  }

  /** GET, or POST if there is a body. Throws unless it succeeds. */
  async call(path, body) {
    const response = await this.send(body ? "POST" : "GET", `/api/${path}`, body);
    const reply = await response.json();
    if (!response.ok) throw new Error(`${response.status} ${reply.error}`);
    const cookie = response.headers.get("set-cookie");
    if (cookie) Object.assign(this.headers, { Cookie: cookie.split(";")[0], "X-CSRF-Token": reply.csrf });
    return reply;
  }

  async signIn(credentials) {
    await this.call("sign-in", credentials);
    return this;
  }
}
