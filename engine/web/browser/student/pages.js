import { accountPage } from "../account.jsx";
import { explorerPage } from "./explorer.jsx";
import { problemPage } from "./problem.jsx";
import { progressPage } from "./progress.jsx";
import { workPage } from "./work.jsx";

/** @type {Record<string, import("../types").Page>} */
export const studentPages = {
  "": workPage,
  problem: problemPage,
  progress: progressPage,
  explore: explorerPage,
  account: accountPage,
};
