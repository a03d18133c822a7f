import { useState } from "preact/hooks";
import { post, refreshSession, session } from "./api.js";
import { Field, Submit, verbatim } from "./controls.jsx";
import { DemoDoors } from "./demo.jsx";
import { Form } from "./form.jsx";
import { isLaunched, redraw } from "./navigation.js";
import { t } from "./words.js";

const Password = () => (
  <Field label={t("password")} name="password" type="password" autocomplete="current-password" required />
);

/** @param {import("./types").Values} slip what the QR code of a sign-in slip fills in */
export function signInPage(slip) {
  if (isLaunched) return <h1>{t("open-from-course")}</h1>;
  const asTeacher = /^#\/(teacher|class|bank|import|preview|edit|new|project)/.test(location.hash);
  return (
    <div class="gate">
      <h1>{t("tagline")}</h1>
      <p class="lead">{t("welcome")}</p>
      {session.demo ? (
        <DemoDoors />
      ) : (
        <>
          <h2>{t(asTeacher ? "teacher-sign-in" : "student-sign-in")}</h2>
          <Form send={(values) => post("sign-in", values).then(refreshSession).then(redraw)}>
            {!asTeacher && (
              <Field label={t("class-id")} name="class" defaultValue={slip.class} required {...verbatim} />
            )}
            <Field
              label={t(asTeacher ? "teacher-id" : "student-id")}
              name="id"
              defaultValue={slip.id}
              autocomplete="username"
              required
              {...verbatim}
            />
            <Password />
            <Submit>{t("sign-in")}</Submit>
          </Form>
          <p>
            <a href={asTeacher ? "#/" : "#/teacher"}>
              {t(asTeacher ? "student-sign-in" : "teacher-sign-in")}
            </a>
          </p>
        </>
      )}
    </div>
  );
}

function Account() {
  const [changed, setChanged] = useState(false);
  return (
    <div class="gate">
      <h1>{t("change-password")}</h1>
      <Form
        send={(values) =>
          post("password", values)
            .then(refreshSession)
            .then(() => setChanged(true))
        }
      >
        <Password />
        <Field
          label={t("new-password")}
          name="new_password"
          type="password"
          autocomplete="new-password"
          minLength={8}
          required
        />
        <Submit>{t("save")}</Submit>
      </Form>
      <p role="status">{changed && t("password-changed")}</p>
    </div>
  );
}

export const accountPage = async () => <Account />;
