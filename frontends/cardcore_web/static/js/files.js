// @ts-check
/** Files that the player takes out of the page, or brings into it. */

const MOST_BYTES = 16 * 2 ** 20; // more than any file that Python takes, so it is Python that refuses one

/**
 * @param {string} name
 * @param {string} text
 */
export function saveFile(name, text) {
  const anchor = document.createElement("a");
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  anchor.download = name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 60_000);
}

/**
 * Ask for a saved game or a ruleset, and open it. Browsers allow this only during a click or a key press.
 * @param {(message: object) => void} send
 */
export function chooseFile(send) {
  const input = document.createElement("input");
  input.type = "file";
  input.onchange = () => {
    const file = input.files?.[0];
    if (file) send({ file: file.slice(0, MOST_BYTES), name: file.name });
  };
  input.click();
}
