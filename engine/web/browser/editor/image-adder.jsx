import { post } from "../api.js";
import { Field, Fold, Submit } from "../controls.jsx";
import { Form } from "../form.jsx";
import { inBase64 } from "../upload.js";
import { t } from "../words.js";
import { isInBothLanguages, useEditing } from "./fields.jsx";
import { setAt, valueAt } from "./files.js";

/**
 * Puts an image at the end of a text.
 * @param {{path: import("./files.js").Path}} props
 */
export function ImageAdder({ path }) {
  const { change } = useEditing();
  const send = async (/** @type {import("../types").Values} */ { words }, /** @type {FormData} */ data) => {
    const file = /** @type {File} */ (data.get("image"));
    const { address } = await post("images", { name: file.name, file: await inBase64(file) });
    const shown = `![${words.replace(/[[\]{}]/g, " ")}](${address})`;
    change((files) => {
      const value = valueAt(files, path);
      for (const lang of isInBothLanguages(value) ? Object.keys(value).map((key) => [key]) : [[]])
        setAt(files, [...path, ...lang], `${valueAt(files, [...path, ...lang]) ?? ""}\n\n${shown}`.trim());
    });
  };
  return (
    <Fold summary={t("add-image")}>
      <Form send={send}>
        <Field label={t("file")} name="image" type="file" accept=".png,.jpg,.jpeg,.gif,.webp,.svg" required />
        <Field label={t("image-words")} name="words" required maxLength={300} />
        <Submit>{t("add-image")}</Submit>
      </Form>
    </Fold>
  );
}
