import { get } from "../api.js";
import { Field, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { go } from "../navigation.js";
import { t } from "../words.js";
import { Chapters } from "./work.jsx";

/** @type {import("../types").Page} */
export async function findPage(_, { words = "", skip = "0" }) {
  const { chapters, next } = await get("practice", { words, skip });
  const addressOf = (/** @type {import("../types").Values} */ query) => `/find?${new URLSearchParams(query)}`;
  return (
    <>
      <h1>{t("find-problem")}</h1>
      <Form class="inline" send={(values) => go(addressOf(values))}>
        <Field label={t("search-words")} name="words" type="search" defaultValue={words} />
        <Submit>{t("search")}</Submit>
      </Form>
      {chapters.length === 0 && <p>{t("nothing-found")}</p>}
      <Chapters chapters={chapters} />
      {next && <a href={`#${addressOf({ words, skip: String(next) })}`}>{t("more-problems")}</a>}
    </>
  );
}
