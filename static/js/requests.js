// Says when an htmx request has failed, and why, and offers to send it again.
// Its elements and sentences are in parts/request_failed.html.

function showFailure(toast, xhr) {
  const reasons = document.getElementById("outdated").dataset;
  // config/errors.py words the reason where it has one, such as a rate limit.
  const given = JSON.parse(xhr.getResponseHeader("HX-Trigger"))?.refused?.message;
  toast.querySelector(".reason").textContent = given ?? reasons[`status-${xhr.status}`] ?? reasons.otherwise;
  toast.hidden = false;
}

{
  const toast = document.getElementById("outdated");
  // The queue of clicks and the poll have their own ways to recover.
  const isOurs = ({ target }) => !target.matches("#clicks, #watch");

  // A spectator's page has none, as it only polls.
  toast?.addEventListener("click", ({ target }) => {
    if (!target.matches("button")) return;
    toast.hidden = true;
    taps.coverSpot();
  });

  for (const failure of ["htmx:responseError", "htmx:sendError", "htmx:timeout"]) {
    addEventListener(failure, (event) => {
      if (!isOurs(event)) return;
      const { verb, path, elt: source } = event.detail.requestConfig;
      toast.querySelector("button").onclick = () => htmx.ajax(verb, path, { source }).catch(() => {});
      showFailure(toast, event.detail.xhr);
    });
  }

  addEventListener("htmx:afterRequest", (event) => {
    if (!isOurs(event) || !event.detail.successful) return;
    toast.hidden = true;
    if (event.detail.requestConfig.elt.matches("button")) taps.coverSpot();
  });
}
