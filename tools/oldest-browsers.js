// Fails if a script or a style in the given folder needs more than the browsers named in package.json.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import DoIUse from "doiuse/lib/DoIUse.js";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import postcss from "postcss";

/** @type {string[]} */
const browsers = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")).browserslist;
// These are only missing where there is no mouse, or no touch screen.
const HARMLESS = ["css-touch-action", "css3-cursors", "css3-cursors-newer", "css3-cursors-grab"];

/** @param {string} text */
const scriptFaults = (text) =>
  new Linter()
    .verify(text, [
      compat.configs["flat/recommended"],
      { languageOptions: { ecmaVersion: 2023 }, settings: { browsers, lintAllEsApis: true } },
    ])
    .map(({ line, message }) => `${line}: ${message}`);

/** @param {string} text */
async function styleFaults(text) {
  /** @type {string[]} */
  const faults = [];
  /** @param {{featureData: {title: string, missing: string}, usage: {source: {start: {line: number}}}}} use */
  const onFeatureUsage = ({ featureData: { title, missing }, usage }) =>
    missing && faults.push(`${usage.source.start.line}: ${title} is not supported in ${missing}`);
  await postcss(new DoIUse({ browsers, ignore: HARMLESS, onFeatureUsage })).process(text, {
    from: undefined,
  });
  return faults;
}

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
  const check = name.endsWith(".js") ? scriptFaults : name.endsWith(".css") ? styleFaults : null;
  for (const fault of (await check?.(readFileSync(join(folder, name), "utf8"))) ?? []) {
    console.error(`${name}:${fault}`);
    process.exitCode = 1;
  }
}
