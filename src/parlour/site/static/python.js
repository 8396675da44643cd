// Starting Pyodide from the runtime's parts, and adding the later ones to it.
import { fetchWhole, withRetries } from "./download.js";
import { disableWasmGcInWebKit } from "./webassembly.js";

const PYTHONPATH = "/site/packages:/site/standard";
/** It stands in for Pyodide's standard library, which comes as plain files, since those can come in two parts. */
const EMPTY_ZIP = `PK\x05\x06${"\0".repeat(18)}`;

/** @type {(compressed: Uint8Array) => Uint8Array<ArrayBuffer>} */
let decompress;

/** @param {any} files Pyodide's. @param {ArrayBuffer} part A bundle, as `runtime.py` makes it. */
function unpack(files, part) {
  const bytes = decompress(new Uint8Array(part));
  let start = bytes.indexOf(10) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)))) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}

/** @param {any} python @param {ArrayBuffer} part */
export function addPart(python, part) {
  unpack(python.FS, part);
  python.runPython("import importlib; importlib.invalidate_caches()");
}

/** @param {string} folder @param {number} attempt A browser remembers an import that failed, by its address. */
async function loadScripts(folder, attempt) {
  const [brotli, { loadPyodide }, module, lock] = await Promise.all(
    ["brotli.js", "pyodide.js", "pyodide.asm.js", "lock.js"].map(
      (name) => import(`${folder}/${name}${attempt ? `?${attempt}` : ""}`),
    ),
  );
  await brotli.default({ module_or_path: await fetchWhole(`${folder}/brotli.wasm`) });
  decompress = brotli.decompress;
  return { loadPyodide, createPyodideModule: module.default, lockFileContents: lock.default };
}

/** @param {string} folder That of the runtime's scripts. @param {(name: string) => Promise<ArrayBuffer>} take A part.
 * @param {(status: Partial<import("./types.js").Status>) => void} tell @returns {Promise<any>} */
export async function startPython(folder, take, tell) {
  const first = await take("python");
  const stopRefusing = disableWasmGcInWebKit();
  const { loadPyodide, ...options } = await withRetries((attempt) => loadScripts(folder, attempt), tell);
  const compiling = WebAssembly.compile(decompress(new Uint8Array(first)));
  const standard = await take("standard");
  // Pyodide takes its two large files only by address, and hangs if its WebAssembly is refused.
  const usual = { fetch: globalThis.fetch, instantiateStreaming: WebAssembly.instantiateStreaming };
  try {
    const module = await compiling;
    return await new Promise((resolve, reject) => {
      globalThis.fetch = async () => new Response(EMPTY_ZIP);
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instantiating = WebAssembly.instantiate(module, imports);
        instantiating.catch(reject);
        return { module, instance: await instantiating };
      };
      loadPyodide({
        ...options,
        indexURL: `${folder}/`,
        env: { PYDANTIC_DISABLE_PLUGINS: "1", PYTHONPATH, PYTHONDONTWRITEBYTECODE: "1" },
        fsInit: async (/** @type {any} */ files) => unpack(files, standard),
      }).then(resolve, reject);
    });
  } finally {
    stopRefusing();
    globalThis.fetch = usual.fetch;
    WebAssembly.instantiateStreaming = usual.instantiateStreaming;
  }
}
