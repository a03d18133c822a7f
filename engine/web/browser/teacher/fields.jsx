import { Field, Select } from "../controls.jsx";
import { t } from "../words.js";

/** @param {string} text */
export const isTime = (text) => /^\d/.test(text);

/** @param {{time: string} & Parameters<typeof Field>[0]} props */
export const TimeField = ({ time, ...field }) => (
  <Field {...field} type="datetime-local" defaultValue={isTime(time) ? time.replace(" ", "T") : ""} />
);

/** @param {{label: string, name: string, share: number}} props */
export function PercentField({ share, ...field }) {
  const percent = Number((100 * share).toPrecision(6));
  return <Field {...field} type="number" min={0} max={100} step="any" required defaultValue={percent} />;
}

/** @param {{label: string, name: string, chosen: boolean, no: string, yes: string}} props */
export const EitherField = ({ label, no, yes, ...select }) => (
  <Field label={label}>
    <Select {...select} options={[no, yes].map((text, i) => [i === 1, text])} />
  </Field>
);

/** @param {{zone: string, help?: string}} props */
export function ZoneField({ zone, help }) {
  const zones = [...new Set([zone, "UTC", ...Intl.supportedValuesOf("timeZone")])];
  return (
    <Field label={t("time-zone")} help={help}>
      <Select name="time_zone" options={zones.map((each) => [each, each])} chosen={zone} />
    </Field>
  );
}
