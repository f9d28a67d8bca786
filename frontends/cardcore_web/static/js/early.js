// @ts-check
// Not a module, so that it runs where modules cannot, and can say why the loading screen stays.

addEventListener(
  "error",
  (event) => {
    const cause = document.getElementById("loading-cause");
    if (cause && location.protocol === "file:") {
      cause.textContent =
        "A browser will not run this from a folder. Put it on a web host, or try cardcore web --serve.";
    } else if (cause && !cause.textContent && (event.message || event.target instanceof HTMLScriptElement)) {
      cause.textContent = event.message || "A script did not arrive. Try reloading the page.";
    }
  },
  true,
);
