import { useState } from "preact/hooks";
import { address, post } from "../api.js";
import { Field, Fold, Submit, Tick } from "../controls.jsx";
import { ask } from "../dialog.jsx";
import { Action, Form } from "../form.jsx";
import { go } from "../navigation.js";
import { GiveToClass } from "../teacher/give-to-class.jsx";
import { language, t } from "../words.js";
import { asFields } from "./use-draft.js";

/** @import {Replies} from "replies" */
/** @typedef {{draft: import("./use-draft.js").Draft}} Props */

/** @param {Props} props */
export function Clash({ draft }) {
  const branch = async () => {
    const { id } = await post("drafts", asFields(draft.texts));
    await draft.keep("theirs");
    await go(`/edit/${id}`);
  };
  return (
    <div class="card clash" role="alert">
      <p>{`${draft.trouble} ${t("clash-help")}`}</p>
      <p class="row">
        <Action label={t("save-as-new")} look="primary" run={branch} />
        <Action label={t("keep-theirs")} run={() => draft.keep("theirs")} />
        <Action label={t("keep-mine")} run={() => draft.keep("mine")} />
      </p>
    </div>
  );
}

/** @param {Props & {classes: Replies["GET classes"]}} props */
export function Publish({ draft, classes }) {
  const [regrade, setRegrade] = useState(
    /** @type {Replies["POST drafts/{problem}/publish"]["regrade"]} */ ([]),
  );
  const { id: problem, is_published, versions } = draft.stored;
  const publish = async () => {
    await draft.save();
    if (!draft.isSaved) throw new Error(draft.trouble);
    const published = await post("drafts/{problem}/publish", { problem, revision: draft.revision });
    draft.follow(published);
    setRegrade(published.regrade);
  };
  const isLive = is_published && draft.isSaved;
  const state = !draft.isSaved
    ? "draft-unsaved"
    : isLive
      ? "draft-published"
      : versions.length > 0
        ? "draft-ahead"
        : "draft-saved";
  return (
    <div class="publish">
      <div class="row">
        <small role="status">{t(state, { number: versions[0]?.number })}</small>
        {!draft.clashes && <span class="error">{draft.trouble}</span>}
        {isLive ? (
          <GiveToClass problems={[problem]} classes={classes} />
        ) : (
          <Action label={t("publish")} look="primary" run={publish} />
        )}
      </div>
      {isLive && regrade.length > 0 && (
        <p class="row links">
          {t("offer-regrade")}
          {regrade.map(({ number, title }) => (
            <a href={`#/class/${number}/regrade`}>{t("regrade-class", { title })}</a>
          ))}
        </p>
      )}
    </div>
  );
}

/** @param {Props} props */
export function Keeping({ draft }) {
  const { id: problem, mine, shared, chapter, versions, is_published } = draft.stored;
  const share = async (/** @type {import("../types").Values} */ values) => {
    const stored = await post("drafts/{problem}/sharing", {
      problem,
      chapter: values.chapter,
      shared: "shared" in values,
    });
    draft.stored = { ...draft.stored, shared: stored.shared, chapter: stored.chapter };
    draft.changed();
    await ask(t("sharing-saved"), { notice: true });
    return false;
  };
  const restore = async (/** @type {number} */ number) =>
    ((is_published && draft.isSaved) || (await ask(t("confirm-restore")))) && draft.restore(number);
  const remove = async () =>
    (await ask(t("confirm-delete-problem"))) &&
    post("drafts/{problem}/delete", { problem, revision: draft.revision }).then(() => go("/bank"));
  return (
    <Fold summary={t("sharing-and-versions")}>
      {mine && (
        <Form class="inline" send={share}>
          <Field label={t("chapter")} name="chapter" defaultValue={chapter} maxLength={200} />
          <Tick label={t("share-with-school")} name="shared" defaultChecked={shared} />
          {shared && <p class="note">{t("unsharing-help")}</p>}
          <Submit>{t("save")}</Submit>
        </Form>
      )}
      <ul>
        {versions.map(({ number, by, at }) => (
          <li key={number}>
            {t("version-row", { number, by, time: new Date(1000 * at).toLocaleString(language()) })}{" "}
            <Action label={t("go-back-to")} look="link" run={() => restore(number)} />
          </li>
        ))}
      </ul>
      <p class="row links">
        <a href={address("library/zip", { ids: problem })}>{t("download-zip")}</a>
        {mine && <Action label={t("delete-problem")} look="link" run={remove} />}
      </p>
    </Fold>
  );
}
