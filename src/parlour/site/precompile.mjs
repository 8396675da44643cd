// Runs `device/precompile.py` in Pyodide. Its argument is a folder with `pyodide`, `standard` and `packages`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const root = process.argv[2];
const { loadPyodide } = await import(pathToFileURL(join(root, "pyodide", "pyodide.mjs")));
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYDANTIC_DISABLE_PLUGINS: "1" } });
python.mountNodeFS("/site", root);
python.runPython(`
import sys
sys.dont_write_bytecode = True
sys.path.append("/site/packages")
from parlour.site.device.precompile import precompile
precompile("/site")
`);
