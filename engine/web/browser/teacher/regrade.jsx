import { get, post } from "../api.js";
import { Fold, Section, Table, Tick } from "../controls.jsx";
import { Action } from "../form.jsx";
import { go, redraw } from "../navigation.js";
import { percent, t } from "../words.js";
import { NamesSwitch, shownName } from "./names.jsx";

/** @import {Regrade, Tab} from "../types" */

/** @param {{verdict: string, mistakes: string[]}} grading */
const graded = ({ verdict, mistakes }) => [t(`verdict-${verdict}`), ...mistakes].join(", ");

/** @param {Regrade["changes"][number]} change */
function changeRow({ student, name, problem, before, after, kept, answers }) {
  const why = answers.map((each) => (
    <div>
      {each.part}: <code>{each.answer}</code> {graded(each.before)} → {graded(each.after)}
    </div>
  ));
  return [
    shownName(student, name),
    problem,
    `${percent(before)} → ${percent(after)}`,
    [
      why.length > 0 ? why : t("points-changed"),
      kept > 0 && <div class="note">{t("kept-credit", { count: kept })}</div>,
    ],
  ];
}

/** @param {Regrade["unfit"]} unfit */
function leftAlone(unfit) {
  const reasons = unfit.map(({ problem, why }) => `${problem}: ${why}`);
  return [...new Set(reasons)].map((reason) => {
    const who = unfit.filter((_, i) => reasons[i] === reason).map(({ student }) => shownName(student));
    return (
      <div class="card">
        <p>{reason}</p>
        <Fold summary={t("left-alone", { count: who.length })}>{who.join(", ")}</Fold>
      </div>
    );
  });
}

/** @type {Tab} */
export async function regradeTab(group, query) {
  const may_lower = query.may_lower === "true";
  const which = { class: group.number, may_lower };
  const { preview, changed, kept, spared, stale, changes, unfit, history } = await get(
    "classes/{class}/regrade",
    which,
  );
  const apply = () => post("classes/{class}/regrade", { ...which, preview }).then(redraw);
  const undo = () => post("classes/{class}/undo-regrade", { class: group.number, preview }).then(redraw);
  const toggle = () => go(`/class/${group.number}/regrade?may_lower=${!may_lower}`);
  const latest = history.find(({ undone }) => !undone);
  const earlier = history.map((each) => [
    each.at,
    each.by,
    each.changed,
    each === latest ? <Action label={t("undo")} look="quiet" run={undo} /> : each.undone && t("undone"),
  ]);
  return (
    <>
      <h2>{t("regrade-title")}</h2>
      <p class="note">{t("regrade-help")}</p>
      <p>
        {changed > 0
          ? t("would-change", { count: changed })
          : t(stale > 0 ? "only-files-change" : "nothing-changes")}{" "}
        {kept > 0 && t("kept-credit", { count: kept })}
      </p>
      {changes.length + spared.length + unfit.length > 0 && <NamesSwitch />}
      {spared.length > 0 && (
        <Fold summary={t("spared", { count: spared.length })}>
          {spared.map((id) => shownName(id)).join(", ")}
        </Fold>
      )}
      {changes.length > 0 && (
        <Table
          label={t("preview")}
          head={[t("student"), t("problem"), t("score"), t("why")]}
          rows={changes.map(changeRow)}
        />
      )}
      {leftAlone(unfit)}
      {(kept > 0 || may_lower) && (
        <Tick label={t("may-lower")} defaultChecked={may_lower} onChange={toggle} />
      )}
      {stale > 0 && (
        <p>
          <Action label={t("apply-regrade")} look="primary" run={apply} />
        </p>
      )}
      {history.length > 0 && (
        <Section title={t("earlier-regrades")}>
          <Table
            label={t("earlier-regrades")}
            head={[t("when"), t("who"), t("changed"), t("state")]}
            rows={earlier}
          />
        </Section>
      )}
    </>
  );
}
