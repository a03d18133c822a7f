import { Table } from "../controls.jsx";
import { t } from "../words.js";

/** @import {Child, Report} from "../types" */
/** @typedef {Report["doubtful"][number]} Row */

/** @param {{hints: Row["hints"], weak?: number[]}} props */
export const Hints = ({ hints, weak }) => (
  <>
    {hints.map(({ level, shown, right_after }) => (
      <span class={weak?.includes(level) ? "hint weak" : "hint"}>
        {t("hint-effect", { level, right: right_after, shown })}
      </span>
    ))}
  </>
);

/** @param {{rows: Row[], label: (row: Row) => Child}} props */
export const FeedbackTable = ({ rows, label }) => (
  <Table
    label={t("doubtful-feedback")}
    head={[t("mistake"), t("told-it"), t("denied-it"), t("borne-out"), t("right-after-hint")]}
    rows={rows.map((row) => [
      label(row),
      row.told,
      row.denied,
      row.borne_out,
      <Hints hints={row.hints} weak={row.weak_hints} />,
    ])}
  />
);
