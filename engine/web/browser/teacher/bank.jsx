import { useState } from "preact/hooks";
import { address, get, post } from "../api.js";
import { Field, Fold, Submit, Table } from "../controls.jsx";
import { Action, Form } from "../form.jsx";
import { go, redraw } from "../navigation.js";
import { Rich } from "../rich.jsx";
import { inBase64 } from "../upload.js";
import { t } from "../words.js";
import { GiveToClass } from "./give-to-class.jsx";
import { WithGlance } from "./problem-picker.jsx";
import { Pager, SearchFields, useSearch } from "./search.jsx";

/** @import {Replies} from "replies" */
/** @import {Shelf} from "../types" */

/** @param {{row: Shelf["rows"][number]}} props */
export function EditLink({ row: { id, editable } }) {
  const copy = async () => go(`/edit/${encodeURIComponent((await post("drafts", { copy_of: id })).id)}`);
  return editable ? (
    <a href={`#/edit/${encodeURIComponent(id)}`}>{t("edit")}</a>
  ) : (
    <Action label={t("edit-a-copy")} look="link" run={copy} />
  );
}

/** @param {Shelf["rows"][number]} row */
const stateOf = ({ whose, published, shared, private: hidden }) =>
  [
    t(`whose-${whose}`),
    !published && t("a-draft"),
    whose === "mine" && shared && t("is-shared"),
    hidden && t("is-private"),
  ]
    .filter(Boolean)
    .join(" · ");

function Upload() {
  const [outcomes, setOutcomes] = useState(/** @type {Replies["POST library/zip"]} */ ([]));
  const send = async (/** @type {unknown} */ _, /** @type {FormData} */ data) => {
    setOutcomes(await post("library/zip", { file: await inBase64(/** @type {File} */ (data.get("zip"))) }));
    await redraw();
  };
  return (
    <>
      <Fold summary={t("upload-zip")}>
        <Form class="inline" send={send}>
          <Field label={t("file")} name="zip" type="file" accept=".zip" required />
          <Submit>{t("upload")}</Submit>
        </Form>
      </Fold>
      {outcomes.length > 0 && (
        <ul role="status">
          {outcomes.map(({ file, id, outcome, fault }) => (
            <li>
              <a href={`#/edit/${encodeURIComponent(id)}`}>{file}</a>: {t(`uploaded-${outcome}`, { fault })}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

/** @param {{shelf: Shelf, classes: Replies["GET classes"]}} props */
function Library({ shelf, classes }) {
  const search = useSearch(shelf);
  const { found, asked } = search;
  const rows = found.rows.map((row) => [
    <WithGlance key={row.id} row={row}>
      <Rich
        as="a"
        href={`#/${row.published ? "preview" : "edit"}/${encodeURIComponent(row.id)}`}
        html={row.title || t("unloadable")}
      />
    </WithGlance>,
    <Rich html={row.chapter} />,
    <small>{stateOf(row)}</small>,
    <EditLink key={row.id} row={row} />,
  ]);
  const usable = found.rows.filter(({ published, title }) => published && title).map(({ id }) => id);
  return (
    <>
      <SearchFields search={search} />
      {asked.chapter && usable.length > 0 && <GiveToClass problems={usable} classes={classes} />}
      <Table
        label={t("problems")}
        head={[t("problem"), t("chapter"), t("state"), <span class="unseen">{t("edit")}</span>]}
        rows={rows}
      />
      <Pager search={search} />
      {found.total > 0 && (
        <a href={address("library/zip", asked)}>{t("download-found", { count: found.total })}</a>
      )}
    </>
  );
}

export async function bankPage() {
  const [shelf, classes] = await Promise.all([get("library"), get("classes")]);
  return (
    <>
      <h1>{t("problems")}</h1>
      <p class="row">
        <Action label={t("new-problem")} look="primary" run={() => go("/new")} />
        <Action label={t("import-questions")} run={() => go("/import")} />
        <small>{t("bank-help")}</small>
      </p>
      <Upload />
      <Library shelf={shelf} classes={classes} />
    </>
  );
}
