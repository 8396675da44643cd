// Starting Pyodide from parts that are already in memory.
import { refuseCollectionInWebKit } from "./webassembly.js";

const PACKAGES = "/site/packages";
const PAGE_BYTES = 65_536;

/** Returns the paths. @param {any} files Pyodide's. @param {ArrayBuffer} bundle As `runtime.py` makes it. */
function unpack(files, bundle) {
  const bytes = new Uint8Array(bundle);
  const paths = [];
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
    paths.push(path);
  }
  return paths;
}

/** Without a snapshot to start from, it can make one.
 * @param {string} folder That of Pyodide's scripts. @param {Record<string, ArrayBuffer>} parts
 * @param {ArrayBuffer} [snapshot] @returns {Promise<any>} */
export async function startPython(folder, { python, standard, ...bundles }, snapshot) {
  const stopRefusing = refuseCollectionInWebKit();
  const [{ loadPyodide }, module, lock] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js", "lock.js"].map((name) => import(`${folder}/${name}`)),
  );
  /** @type {string[]} */
  let libraries = [];
  // A snapshot holds a library's memory but not its code. Linked before Python starts, it always lands in one place.
  /** @this {any} */
  function onRuntimeInitialized() {
    for (const path of libraries) this.loadDynamicLibrary(path, { global: false, nodelete: true });
    // Pyodide fails to make room for a snapshot. What is over a whole page is its header.
    if (snapshot) this.growMemory(snapshot.byteLength - (snapshot.byteLength % PAGE_BYTES));
  }
  // Pyodide takes its two large files only by address, and hangs if its WebAssembly is refused.
  const usual = { fetch: globalThis.fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async (address) => new Response(`${address}`.endsWith(".zip") ? standard : "");
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instantiating = WebAssembly.instantiate(python, imports);
        instantiating.catch(reject);
        return instantiating;
      };
      loadPyodide({
        indexURL: `${folder}/`,
        lockFileContents: lock.default,
        createPyodideModule: (/** @type {object} */ settings) =>
          module.default(Object.assign(settings, { onRuntimeInitialized })),
        ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
        env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
        fsInit: async (/** @type {any} */ files) => {
          const paths = Object.values(bundles).flatMap((bundle) => unpack(files, bundle));
          libraries = paths.filter((path) => path.endsWith(".so"));
        },
      }).then(resolve, reject);
    });
  } finally {
    // Pyodide keeps our callbacks, and with them these, unless they are given away.
    structuredClone(null, { transfer: [python, standard, ...(snapshot ? [snapshot] : [])] });
    stopRefusing();
    globalThis.fetch = usual.fetch;
    WebAssembly.instantiateStreaming = usual.instantiateStreaming;
  }
}
