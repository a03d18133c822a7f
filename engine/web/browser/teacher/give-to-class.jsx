import { useState } from "preact/hooks";
import { post } from "../api.js";
import { Select } from "../controls.jsx";
import { Action } from "../form.jsx";
import { go } from "../navigation.js";
import { t } from "../words.js";

/** @param {{problems: string[], classes: import("replies").Replies["GET classes"]}} props */
export function GiveToClass({ problems, classes }) {
  const open = classes.filter(({ closed }) => !closed);
  const [group, setGroup] = useState(String(open[0]?.number));
  if (open.length === 0) return <a href="#/">{t("class-first")}</a>;
  const assign = () => go(`/class/${group}/assignments?${new URLSearchParams({ add: problems.join("/") })}`);
  const practise = () =>
    post("classes/{class}/practice", { class: group, open: problems }).then(() =>
      go(`/class/${group}/practice`),
    );
  return (
    <span class="row">
      {open.length > 1 && (
        <Select
          aria-label={t("class")}
          options={open.map(({ number, id, title }) => [number, title || id])}
          onChange={({ currentTarget }) => setGroup(currentTarget.value)}
        />
      )}
      <Action label={t("assign-it")} look="primary" run={assign} />
      <Action label={t("open-for-practice")} look="quiet" run={practise} />
    </span>
  );
}
