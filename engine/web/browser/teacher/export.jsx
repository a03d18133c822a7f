import { address } from "../api.js";
import { t } from "../words.js";

/** @type {import("../types").Tab} */
export const exportTab = async (group) => (
  <>
    <p class="note">
      {t("export-blanks")} <a href={`#/class/${group.number}/assignments`}>{t("tab-assignments")}</a>
    </p>
    <div class="cards">
      {["xlsx", "canvas", "moodle", "log-xlsx", "log", "counts"].map((format) => (
        <div class="card">
          <h2>
            <a href={address("classes/{class}/export/{format}", { class: group.number, format })}>
              {t(`export-${format}`)}
            </a>
          </h2>
          <p class="note">{t(`export-${format}-help`)}</p>
        </div>
      ))}
    </div>
  </>
);
