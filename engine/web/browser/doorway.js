// For the short pages that the server writes on the way in from a platform.

/** Whether the browser lets this frame keep a sign-in. */
function canStore() {
  document.cookie = "misstep-probe=1; SameSite=None; Secure; Partitioned; Max-Age=10";
  return document.cookie.includes("misstep-probe");
}

const link = /** @type {HTMLAnchorElement | null} */ (document.querySelector("#login a"));
if (link && canStore()) {
  link.hidden = true;
  location.replace(`${link.href}&can_store=true`);
}
if (document.getElementById("registered"))
  (opener ?? parent).postMessage({ subject: "org.imsglobal.lti.close" }, "*");
