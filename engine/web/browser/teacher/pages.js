import { accountPage } from "../account.jsx";
import { bankPage } from "./bank.jsx";
import { classesPage, classPage } from "./classes.jsx";
import { previewPage } from "./preview.jsx";
import { projectionPage } from "./projection.jsx";

/** @type {Record<string, import("../types").Page>} */
export const teacherPages = {
  "": classesPage,
  class: classPage,
  bank: bankPage,
  preview: previewPage,
  project: projectionPage,
  account: accountPage,
};
