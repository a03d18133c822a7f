import { Fold, Section, Tick } from "../controls.jsx";
import { t } from "../words.js";
import { Entries, Items } from "./entries.jsx";
import { Code, Listed, placesIn, useEditing, Words } from "./fields.jsx";
import { forgetPart, removeAt, renameInFormulas, renameKey, setAt, valueAt } from "./files.js";
import { ImageAdder } from "./image-adder.jsx";
import { MistakesForm } from "./mistakes-form.jsx";
import { PartForm } from "./part-form.jsx";

/** @import {Files, Path} from "./files.js" */

/** @type {(files: Files, old: string, name: string) => void} A step's name may have arguments after it. */
const followName = (files, old, name) => renameInFormulas(files, old.split("(")[0], name.split("(")[0]);

/** @param {{path: Path}} props */
function GivenForm({ path }) {
  const { files } = useEditing();
  if (valueAt(files, path)?.rows) return <p class="note">{t("table-in-yaml")}</p>;
  const at = placesIn(files, path, "value");
  return (
    <div class="numbers">
      {["value", "from", "to", "by"].map((key) => (
        <Code key={key} {...at(key)} label={t(`key-${key}`)} />
      ))}
      <Listed {...at("choices")} label={t("key-choices")} />
    </div>
  );
}

/** @param {{path: Path}} props */
function StepForm({ path }) {
  const at = placesIn(useEditing().files, path, "formula");
  return (
    <>
      <Code {...at("formula")} label={t("formula")} />
      <div class="fields">
        <Words {...at("name")} label={t("step-called")} />
        <Words {...at("unit")} label={t("key-unit")} />
      </div>
    </>
  );
}

/** @param {{source: import("./mistakes-form.jsx").Source, landing?: string}} props */
export const Forms = ({ source, landing }) => (
  <div class="forms">
    <Words path={["problem", "title"]} label={t("title")} needed />
    <Words
      path={["problem", "statement"]}
      label={t("key-statement")}
      help={t("statement-help")}
      lines={3}
      needed
    />
    <ImageAdder path={["problem", "statement"]} />
    <Section title={t("givens")}>
      <p class="note">{t("givens-help")}</p>
      <Entries
        path={["problem", "given"]}
        what="number"
        blank={{ value: "5", from: "2", to: "9" }}
        follow={followName}
      >
        {(path) => <GivenForm path={path} />}
      </Entries>
      <Items path={["problem", "require"]} blanks={{ "add-requirement": "" }}>
        {(path) => <Code path={path} label={t("key-require")} needed />}
      </Items>
    </Section>
    <Section title={t("steps")}>
      <p class="note">{t("steps-help")}</p>
      <Entries path={["problem", "steps"]} what="step" blank={{ formula: "" }} follow={followName}>
        {(path) => <StepForm path={path} />}
      </Entries>
    </Section>
    <Section title={t("parts")}>
      <Entries
        path={["problem", "parts"]}
        what="part"
        blank={{ ask: "", answer: "" }}
        follow={(files, old, name) => renameKey(files, ["rubric", "parts", old], name)}
        forget={forgetPart}
        confirm
      >
        {(path) => <PartForm path={path} />}
      </Entries>
    </Section>
    <section class={landing === "mistakes" ? "landing" : ""} tabIndex={-1}>
      <h2>{t("what-goes-wrong")}</h2>
      <MistakesForm source={source} />
    </section>
    <Fold summary={t("more-about-it")}>
      <Words path={["problem", "background"]} label={t("key-background")} lines={2} />
      <Words path={["problem", "source"]} label={t("key-source")} />
      <Listed path={["problem", "skills"]} label={t("skills")} />
      <Reflection />
    </Fold>
  </div>
);

function Reflection() {
  const { files, change } = useEditing();
  /** @type {Path} */
  const path = ["problem", "reflection"];
  const has = valueAt(files, path) !== undefined;
  const toggle = () =>
    change((files) => (has ? removeAt(files, path) : setAt(files, path, { ask: "", answer: "" })));
  return (
    <>
      <Tick label={t("ends-on-why")} checked={has} onChange={toggle} />
      {has && <Words path={[...path, "ask"]} label={t("key-ask")} lines={2} needed />}
      {has && <Words path={[...path, "answer"]} label={t("model-answer")} lines={2} needed />}
    </>
  );
}
