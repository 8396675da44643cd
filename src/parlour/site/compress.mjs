// Compresses the files that its arguments name with Brotli, side by side, each in its place.
import { readFile, writeFile } from "node:fs/promises";
import { promisify } from "node:util";
import { brotliCompress, constants } from "node:zlib";

const params = { [constants.BROTLI_PARAM_LGWIN]: constants.BROTLI_MAX_WINDOW_BITS };
await Promise.all(
  process.argv
    .slice(2)
    .map(async (path) => writeFile(path, await promisify(brotliCompress)(await readFile(path), { params }))),
);
