import { accountPage } from "../account.jsx";
import { bankPage } from "./bank.jsx";
import { classesPage, classPage } from "./classes.jsx";
import { importPage } from "./import.jsx";
import { previewPage } from "./preview.jsx";
import { projectionPage } from "./projection.jsx";

/** @type {Record<string, import("../types").Page>} */
export const teacherPages = {
  "": classesPage,
  class: classPage,
  bank: bankPage,
  import: importPage,
  preview: previewPage,
  // With their YAML library, these are a download of their own.
  edit: async (path, query) => (await import("../editor/editor.jsx")).editorPage(path, query),
  new: async () => (await import("../editor/example.jsx")).examplePage(),
  project: projectionPage,
  account: accountPage,
};
