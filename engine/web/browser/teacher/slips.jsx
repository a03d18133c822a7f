import { encode } from "uqr";
import { session } from "../api.js";
import { code } from "../controls.jsx";
import { Action } from "../form.jsx";
import { t } from "../words.js";

/** @typedef {import("replies").Replies["POST classes/{class}/passwords"]} Slips */

/** @param {{text: string}} props */
function QrCode({ text }) {
  const { size, data } = encode(text, { border: 2 });
  const path = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("qr-code")}>
      <path d={path} shape-rendering="crispEdges" />
    </svg>
  );
}

/** @type {(label: string, value: string) => import("../types").Child} */
const slipLine = (label, value) => [<dt>{label}</dt>, <dd>{code(value)}</dd>];

const publicAddress = () => session.public_url || location.origin;

export function LoopbackWarning() {
  const isLoopback = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(
    new URL(publicAddress()).hostname,
  );
  return isLoopback && <p class="aside tools">{t("loopback-warning", { address: publicAddress() })}</p>;
}

/** @param {{slips: Slips, back: () => unknown}} props */
export const SlipSheet = ({ slips, back }) => (
  <>
    <div class="row tools">
      <Action label={t("print")} look="primary" run={() => print()} />
      <Action label={t("back")} run={back} />
      <span>{t("slips-once")}</span>
    </div>
    <LoopbackWarning />
    <div class="slips">
      {slips.map((slip) => (
        <div>
          <b>{slip.name || slip.id}</b>
          <QrCode text={`${publicAddress()}/#/?${new URLSearchParams({ class: slip.class, id: slip.id })}`} />
          <dl>
            {slipLine(t("address"), publicAddress())}
            {slipLine(t("class-id"), slip.class)}
            {slipLine(t("student-id"), slip.id)}
            {slipLine(t("password"), slip.password)}
          </dl>
        </div>
      ))}
    </div>
  </>
);
