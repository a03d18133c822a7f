import { get } from "../api.js";
import { Meter, Section } from "../controls.jsx";
import { Rich } from "../rich.jsx";
import { t } from "../words.js";
import { UpNext } from "./work.jsx";

/** @param {import("replies").Replies["GET progress"]["ideas"][number]} idea */
function stateOf(idea) {
  const reached = /** @type {const} */ (["lasted", "repaired", "corrected"]).find((state) => idea[state]);
  return reached ?? (idea.locked ? "to-repair-later" : "to-repair");
}

export async function progressPage() {
  const { next, skills, ideas } = await get("progress");
  return (
    <>
      <h1>{t("my-progress")}</h1>
      <Section title={t("skills")}>
        <p class="note">{t("mastery-means")}</p>
        <ul class="problems">
          {skills.map(({ name, tries, mastery }) => (
            <li>
              <Rich html={name} />
              {tries > 0 ? <Meter share={mastery} /> : <small>{t("not-tried")}</small>}
            </li>
          ))}
        </ul>
      </Section>
      <Section title={t("ideas")}>
        <p class="note">{t(ideas.length > 0 ? "repair-means" : "no-ideas")}</p>
        {ideas.length > 0 && (
          <ul class="problems">
            {ideas.map((idea) => (
              <li class={idea.repaired ? "solved" : ""}>
                <div>
                  <Rich as="div" html={idea.name} />
                  <Rich as="small" html={idea.title} />
                </div>
                <small>{t(stateOf(idea))}</small>
              </li>
            ))}
          </ul>
        )}
      </Section>
      {next && <UpNext next={next} />}
    </>
  );
}
