import { post, refreshSession } from "./api.js";
import { Action } from "./form.jsx";
import { go, redraw } from "./navigation.js";
import { t } from "./words.js";

/** @param {Record<string, unknown>} [fields] */
async function visit(fields) {
  const { page } = await post("demo", fields);
  await refreshSession();
  await (page ? go(page) : redraw());
}

export const DemoDoors = () => (
  <>
    <p>{t("demo-welcome")}</p>
    <p class="row">
      <Action label={t("demo-student")} look="primary" run={() => visit()} />
      <Action label={t("demo-teacher")} run={() => visit({ teacher: true })} />
    </p>
    <h2>{t("demo-straight")}</h2>
    <ul class="doors">
      {["working", "follow-up", "editor", "exam"].map((show) => (
        <li>
          <Action label={t(`demo-${show}`)} look="link" run={() => visit({ show })} />
        </li>
      ))}
      <li>
        <Action label={t("demo-returning")} look="link" run={() => visit({ returning: true })} />
      </li>
    </ul>
  </>
);
