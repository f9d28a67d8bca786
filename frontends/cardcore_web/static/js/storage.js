// @ts-check
/**
 * Keeps Python's data folder in IndexedDB.
 *
 * Each message is handled inside one transaction, which first brings in what other tabs have written. Tabs therefore
 * take turns at one folder, as copies of the desktop game do, and a closed tab leaves all of a step or none of it.
 */

const FILES = "files"; // a StoredFile by its path
const INDEX = "index"; // under the same key, a Map of each path to its version
const OPENING_PATIENCE = 5000; // milliseconds: some browsers refuse by never answering
const CLOCK_GRAIN = 250; // milliseconds, within which a second change may leave a file's time as it was

/** @typedef {{bytes: Uint8Array, modified: number}} StoredFile */
/** @typedef {StoredFile & {version: string, checked: number}} KnownFile */

/**
 * @param {any} fs Pyodide's file system
 * @param {string} home the data folder in it
 */
export async function openStorage(fs, home) {
  const folder = new Folder(fs, home);
  /** @type {IDBDatabase | null} */
  let database = null;
  let [isRefused, hasWarned] = [false, false];
  await connect();

  async function connect() {
    database = await openDatabase().catch(() => null);
    isRefused = !database;
  }

  /** A browser may close the connection of a tab that is out of sight, or whose data the player has cleared. */
  async function begin() {
    for (let tries = 0; database && tries < 2; tries++) {
      try {
        return database.transaction([FILES, INDEX], "readwrite");
      } catch {
        await connect();
      }
    }
    return null;
  }

  /**
   * Run `work` on the latest files, and store what it changes. It runs even if nothing can be stored.
   * @template T
   * @param {() => T} work
   * @param {(message: object) => void} tell
   * @returns {Promise<T>}
   */
  async function use(work, tell) {
    const warn = () => {
      if (!hasWarned) tell({ storage_refused: true });
      hasWarned = true;
    };
    const transaction = await begin();
    const index = transaction && (await folder.pull(transaction).catch(() => null));
    if (isRefused || !index) warn();
    try {
      return work();
    } finally {
      if (transaction && index) folder.push(transaction, index).catch(warn);
    }
  }

  return { use };
}

/** Sites that share a host keep their data apart. */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(`cardcore ${new URL("..", import.meta.url).pathname}`, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(FILES);
      request.result.createObjectStore(INDEX);
    };
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(reject, OPENING_PATIENCE);
  });
}

/** @param {IDBRequest} request */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** The data folder in memory, and what is known to be stored of it. */
class Folder {
  /** @type {Map<string, KnownFile>} */
  #known = new Map();
  #fs;
  #home;

  /**
   * @param {any} fs
   * @param {string} home
   */
  constructor(fs, home) {
    this.#fs = fs;
    this.#home = home;
    fs.mkdirTree(home);
  }

  /**
   * @param {IDBTransaction} transaction
   * @returns {Promise<Map<string, string>>} the stored version of each file
   */
  async pull(transaction) {
    /** @type {Map<string, string> | undefined} */
    const index = await resultOf(transaction.objectStore(INDEX).get(INDEX));
    if (!index) {
      this.#known.clear(); // nothing is stored, or no longer: all that is here counts as new
      return new Map();
    }
    for (const path of this.#known.keys()) if (!index.has(path)) this.#remove(path);
    const changed = [...index].filter(([path, version]) => this.#known.get(path)?.version !== version);
    const files = await Promise.all(changed.map(([path]) => resultOf(transaction.objectStore(FILES).get(path))));
    for (const [place, [path, version]] of changed.entries()) this.#write(path, files[place], version);
    return index;
  }

  /**
   * If this fails, the same changes go with the next one.
   * @param {IDBTransaction} transaction
   * @param {Map<string, string>} index
   */
  async push(transaction, index) {
    const [files, paths] = [transaction.objectStore(FILES), new Set(this.#paths(""))];
    const gone = [...this.#known.keys()].filter((path) => !paths.has(path));
    const changed = [...paths].flatMap((path) => this.#changeOf(path) ?? []);
    if (!gone.length && !changed.length) return;
    await new Promise((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => {
        for (const path of gone) this.#known.delete(path);
        for (const { path, ...file } of changed) this.#known.set(path, file);
        resolve(null);
      };
      for (const path of gone) index.delete(path);
      for (const { path, version } of changed) index.set(path, version);
      try {
        for (const path of gone) files.delete(path);
        for (const { path, bytes, modified } of changed) files.put({ bytes, modified }, path);
        transaction.objectStore(INDEX).put(index, INDEX);
        transaction.commit();
      } catch {
        transaction.abort(); // or the part that was taken would be kept
      }
    });
  }

  /** @param {string} path */
  #changeOf(path) {
    const [known, checked] = [this.#known.get(path), Date.now()];
    const modified = Number(this.#fs.stat(this.#home + path).mtime);
    if (known && known.modified === modified && Math.abs(known.checked - modified) > CLOCK_GRAIN) return null;
    /** @type {Uint8Array} */
    const bytes = this.#fs.readFile(this.#home + path);
    if (known && indexedDB.cmp(bytes, known.bytes) === 0) {
      Object.assign(known, { modified, checked });
      return null;
    }
    return { path, bytes, modified, checked, version: crypto.getRandomValues(new Uint32Array(2)).join("-") };
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #paths(folder) {
    /** @type {string[]} */
    const names = this.#fs.readdir(this.#home + folder);
    return names
      .filter((name) => !name.startsWith("."))
      .map((name) => `${folder}/${name}`)
      .flatMap((path) => (this.#fs.isDir(this.#fs.stat(this.#home + path).mode) ? this.#paths(path) : [path]));
  }

  /**
   * @param {string} path
   * @param {StoredFile} file
   * @param {string} version
   */
  #write(path, { bytes, modified }, version) {
    const place = this.#home + path;
    this.#remove(path); // Python tells a replaced file by its inode
    this.#fs.mkdirTree(place.slice(0, place.lastIndexOf("/")));
    this.#fs.writeFile(place, bytes);
    this.#fs.utime(place, modified, modified);
    this.#known.set(path, { bytes, modified, version, checked: Date.now() });
  }

  /** @param {string} path */
  #remove(path) {
    if (this.#fs.analyzePath(this.#home + path).exists) this.#fs.unlink(this.#home + path);
    this.#known.delete(path);
  }
}
