// After an a[data-leads-back], shows the way back on each page that has parts/back_to_game.html.
// A game's address is a secret, so it travels in the tab's storage and never in another address.

try {
  const KEY = "back-to-game";
  const storage = sessionStorage;
  const bar = document.getElementById("back-to-game");

  const show = () => {
    // Its place in the history remembers too, for Back and Forward.
    const address = bar && (history.state?.[KEY] ?? storage.getItem(KEY));
    if (!address) return storage.removeItem(KEY);
    storage.setItem(KEY, address);
    history.replaceState({ ...history.state, [KEY]: address }, "");
    bar.querySelector("a").href = address;
    bar.hidden = false;
    document.documentElement.classList.add("leads-back");
  };

  show();
  addEventListener("pageshow", ({ persisted }) => persisted && show());
  document.addEventListener("click", ({ target }) => {
    if (target.closest("a[data-leads-back]")) storage.setItem(KEY, location.href);
  });
} catch {
  // Storage is switched off, which leaves the browser's own Back.
}
