// Starting Pyodide from parts that are already in memory.
import { disableWasmGcInWebKit } from "./webassembly.js";

const PACKAGES = "/site/packages";

/** @param {any} files Pyodide's. @param {ArrayBuffer} bundle As `runtime.py` makes it. */
function unpack(files, bundle) {
  const bytes = new Uint8Array(bundle);
  let start = bytes.indexOf(10) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    const path = `${PACKAGES}/${name}`;
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** @param {string} folder That of Pyodide's scripts. @param {Record<string, ArrayBuffer>} parts @returns {Promise<any>} */
export async function startPython(folder, { python, standard, ...bundles }) {
  const stopRefusing = disableWasmGcInWebKit();
  const [{ loadPyodide }, module, lock] = await Promise.all(
    ["pyodide.js", "pyodide.asm.js", "lock.js"].map((name) => import(`${folder}/${name}`)),
  );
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
        createPyodideModule: module.default,
        env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONPATH: PACKAGES, PYTHONDONTWRITEBYTECODE: "1" },
        fsInit: async (/** @type {any} */ files) => {
          for (const bundle of Object.values(bundles)) unpack(files, bundle);
        },
      }).then(resolve, reject);
    });
  } finally {
    // Our callbacks outlive the start, so these buffers are detached to free their memory.
    structuredClone(null, { transfer: [python, standard] });
    stopRefusing();
    globalThis.fetch = usual.fetch;
    WebAssembly.instantiateStreaming = usual.instantiateStreaming;
  }
}
