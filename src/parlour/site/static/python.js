// Starting Pyodide from the runtime's parts, and adding the later ones to it.
import { importAgain, withRetries } from "./download.js";
import { disableWasmGcInWebKit } from "./webassembly.js";

const PYTHONPATH = "/site/packages:/site/standard";
/** It stands in for Pyodide's standard library, which comes as plain files, since those can come in two parts. */
const EMPTY_ZIP = `PK\x05\x06${"\0".repeat(18)}`;

/** @param {any} files Pyodide's. @param {Uint8Array} bytes A bundle, as `runtime.py` makes it. */
function unpack(files, bytes) {
  let start = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** @param {any} python @param {Uint8Array} part */
export function addPart(python, part) {
  unpack(python.FS, part);
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {string} folder That of the runtime's scripts. @param {(name: string) => Promise<Uint8Array<ArrayBuffer>>} take A part.
 * @param {(status: Partial<import("./types.js").Status>) => void} tell @returns {Promise<any>} */
export async function startPython(folder, take, tell) {
  const stopRefusing = disableWasmGcInWebKit();
  const scripts = ["pyodide.js", "pyodide.asm.js", "lock.js"];
  const [{ loadPyodide }, glue, lock] = await withRetries(
    (attempt) => Promise.all(scripts.map((name) => importAgain(`${folder}/${name}`, attempt))),
    tell,
  );
  const module = await WebAssembly.compile(await take("python"));
  // Pyodide takes its two large files only by address, and hangs if its WebAssembly is refused.
  const usual = { fetch: globalThis.fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  try {
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async () => new Response(EMPTY_ZIP);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch(reject);
        return { module, instance: await instantiating };
      };
      loadPyodide({
        lockFileContents: lock.default,
        createPyodideModule: glue.default,
        indexURL: `${folder}/`,
        env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONPATH, PYTHONDONTWRITEBYTECODE: "1" },
        fsInit: async (/** @type {any} */ files) => unpack(files, await take("standard")),
      }).then(resolve, reject);
    });
  } finally {
    stopRefusing();
    globalThis.fetch = usual.fetch;
    WebAssembly.instantiateStreaming = usual.instantiateStreaming;
  }
}
