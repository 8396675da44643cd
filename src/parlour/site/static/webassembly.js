// What this browser's WebAssembly can do, and what it must not be asked to.

const HEADER = [0, 97, 115, 109, 1, 0, 0, 0];
/** The smallest module that uses SIMD instructions, as the engine does. */
const SIMD_PROBE = [...HEADER, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
/** What Pyodide's two small modules with garbage collection export. It does without either if it is refused. */
const OPTIONAL_EXPORTS = /trampoline_call|JsvError_Check/;
const SMALL_BYTES = 4096;

export const hasWebAssembly = () => Boolean(globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE)));

/** Safari on iOS 18 accepts those two modules and then crashes (WebKit bug 293113), and Pyodide no longer guards
 * against it. A worker cannot tell an iPad from a Mac, so every Apple browser goes without. Returns a function that restores the originals. */
export function disableWasmGcInWebKit() {
  const { Module, compile } = WebAssembly;
  /** @param {any} bytes */
  function check(bytes) {
    if (bytes.byteLength < SMALL_BYTES && OPTIONAL_EXPORTS.test(new TextDecoder().decode(bytes)))
      throw new WebAssembly.CompileError("garbage collection is not safe in this browser");
    return bytes;
  }
  if (/AppleWebKit/.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent)) {
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
    WebAssembly.compile = async (bytes) => compile(check(bytes));
  }
  return () => Object.assign(WebAssembly, { Module, compile });
}
