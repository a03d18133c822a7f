import { accountPage } from "../account.jsx";
import { examPage } from "./exam.jsx";
import { explorerPage } from "./explorer.jsx";
import { findPage } from "./find.jsx";
import { problemPage } from "./problem.jsx";
import { progressPage } from "./progress.jsx";
import { repliesPage } from "./replies.jsx";
import { workPage } from "./work.jsx";

/** @type {Record<string, import("../types").Page>} */
export const studentPages = {
  "": workPage,
  problem: problemPage,
  exam: examPage,
  progress: progressPage,
  find: findPage,
  replies: repliesPage,
  explore: explorerPage,
  account: accountPage,
};
