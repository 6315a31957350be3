// What the Paris game's page needs beside multiplayer.js.

document.addEventListener("click", ({ target }) => {
  const link = target.closest("[data-unfold]");
  if (link) document.querySelector(link.hash).open = true;
});

document.addEventListener("tapped", ({ detail }) => {
  if (detail.values.do === "start" && detail.status === 200) scrollTo(0, 0);
});
