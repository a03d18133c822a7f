import { post, refreshSession, session } from "./api.js";
import { forgetDrafts } from "./drafts.js";
import { Action } from "./form.jsx";
import { go, isLaunched, redraw } from "./navigation.js";
import { language, speak, t } from "./words.js";

/** @param {"sign-out" | "end-trial"} route */
async function leave(route) {
  await post(route);
  forgetDrafts();
  await refreshSession();
  await go("/");
}

/** @param {{current: string}} props */
export function Header({ current }) {
  const link = (/** @type {string} */ name, /** @type {string} */ label) => (
    <a href={`#/${name}`} aria-current={name === current ? "page" : undefined}>
      {label}
    </a>
  );
  const { student, teacher, demo } = session;
  const who = student ?? teacher;
  const other = language() === "en" ? "ko" : "en";
  return (
    <>
      <nav>
        <a class="brand" href="#/">
          Misstep
        </a>
        {student && [link("", t("my-work")), link("progress", t("my-progress"))]}
        {!student && teacher && [link("", t("classes")), link("bank", t("problems"))]}
        <span class="grow" />
        {who && !demo && !isLaunched && !student?.trial && link("account", who.id)}
        <Action
          label={<span lang={other}>{other === "ko" ? "한국어" : "English"}</span>}
          look="link"
          run={() => speak(other).then(redraw)}
        />
        {who && <Action label={t("sign-out")} look="link" run={() => leave("sign-out")} />}
      </nav>
      {student?.trial && (
        <p class="banner">
          {t("trial-banner")} <Action label={t("end-trial")} look="link" run={() => leave("end-trial")} />
        </p>
      )}
      {demo && who && (
        <p class="banner">
          {t("demo-banner")} <Action label={t("demo-more")} look="link" run={() => leave("sign-out")} />
        </p>
      )}
    </>
  );
}
