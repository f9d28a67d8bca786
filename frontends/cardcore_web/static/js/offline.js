// @ts-check
// Has sw.js store the site, once that no longer competes with the first load.

const IDLE = 20_000; // milliseconds, after which the late files are stored although no move was made

/** @type {Promise<unknown> | undefined} */
let registering;
let hasAskedForAll = false;

/**
 * Call this with every frame.
 * @param {{events?: {type?: string}[]}} frame
 */
export function keepOffline(frame) {
  if (!registering) {
    registering = register();
    setTimeout(keepLateFiles, IDLE);
  }
  if (frame.events?.some((event) => event.type === "played")) keepLateFiles();
}

/** Where the browser refuses, as on plain http or in a private window, the game just needs the network. */
async function register() {
  try {
    const { serviceWorker } = navigator;
    serviceWorker.addEventListener(
      "controllerchange",
      () => hasAskedForAll && serviceWorker.controller?.postMessage("late"),
    );
    const registration = await serviceWorker.register(new URL("../sw.js", import.meta.url), { updateViaCache: "none" });
    await registration.update();
  } catch {
    return;
  }
}

function keepLateFiles() {
  if (hasAskedForAll) return;
  hasAskedForAll = true;
  registering?.then(() => navigator.serviceWorker?.controller?.postMessage("late")).catch(() => {});
}
