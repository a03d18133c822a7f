import { get } from "../api.js";
import { code, Table } from "../controls.jsx";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";

/** @param {{id: string, title?: string}} props */
export const PreviewLink = ({ id, title }) => (
  <Rich as="a" href={`#/preview/${id}`} html={title || t("unloadable")} />
);

export async function bankPage() {
  const rows = (await get("bank")).map(({ id, title, chapter }) => [
    <PreviewLink id={id} title={title} />,
    <Rich html={chapter} />,
    code(id),
  ]);
  return (
    <>
      <h1>{t("problems")}</h1>
      <p class="note">{t("bank-help")}</p>
      <Table label={t("problems")} head={[t("problem"), t("chapter"), t("file")]} rows={rows} />
    </>
  );
}
