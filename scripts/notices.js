// The licences of what ships in dist/: the npm packages that the bundler has used, the fonts, and the engine's crates.
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as esbuild from "esbuild";
import { WASM_TARGET } from "./setup/rust.js";
import { fail, output, root } from "./shell.js";

const STANDALONE = "dist/virtual-work.standalone.js";

/** @type {Map<string, string[]>} The sources of each file that has been written. */
const sourcesOf = new Map();

/** @param {esbuild.BuildOptions} options esbuild's own `build`, noting what goes into each file. */
export async function build(options) {
  const { metafile } = await esbuild.build({ ...options, metafile: true });
  for (const [file, { inputs }] of Object.entries(metafile.outputs)) sourcesOf.set(file, Object.keys(inputs));
}

/** @typedef {{ name: string, folder: string }} Part */

/** @type {(name: string) => Part} */
const npmPackage = (name) => ({ name, folder: join(root, "node_modules", name) });

/** @type {(sources: string[]) => Part[]} */
const packagesIn = (sources) =>
  [...new Set(sources.flatMap((path) => path.match(/node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1] ?? []))].map(npmPackage);

/** @returns {Part[]} Those that are linked into the WebAssembly. */
function crates() {
  const cargo = (/** @type {string} */ line) =>
    output("cargo", ...line.split(" "), "--locked") ?? fail("cargo failed.");
  const linked = cargo(`tree -p virtual-work-wasm --target ${WASM_TARGET} -e normal,no-proc-macro --prefix none`);
  /** @type {{ name: string, version: string, source: string | null, manifest_path: string }[]} */
  const all = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`)).packages;
  return all
    .filter(({ name, version, source }) => source && linked.includes(`\n${name} v${version}`))
    .map(({ name, manifest_path }) => ({ name, folder: dirname(manifest_path) }));
}

/** @param {Part} part Where there is a choice of licences, MIT is taken. */
function licenceOf({ folder }) {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const file = files.find((each) => /mit/i.test(each)) ?? files[0];
  if (file) return readFileSync(join(folder, file), "utf8").replaceAll("\r", "").trim();
  // Some packages only name theirs.
  const manifest = readdirSync(folder).find((each) => /^(Cargo\.toml|package\.json)$/.test(each)) ?? "";
  const named = readFileSync(join(folder, manifest), "utf8").match(/^\s*"?license"?\s*[=:]\s*"(.+)"/m);
  return `Licence: ${named?.[1] ?? fail(`${folder} has no licence.`)}`;
}

/** @param {Part[]} parts */
function notices(parts) {
  /** @type {Map<string, string[]>} */
  const users = new Map();
  for (const part of [{ name: "Virtual Work", folder: root }, ...parts]) {
    const text = licenceOf(part);
    users.set(text, [...(users.get(text) ?? []), part.name]);
  }
  return [...users].map(([text, names]) => `==== ${names.join(", ")} ====\n\n${text}\n`).join("\n");
}

/** The standalone script travels alone, inside exported pages too, so it carries its own. */
export function writeNotices() {
  const widget = [npmPackage("@fontsource/stix-two-math"), ...crates()];
  const site = [...packagesIn([...sourcesOf.values()].flat()), npmPackage("@fontsource/stix-two-text"), ...widget];
  writeFileSync(join(root, "dist/NOTICES.txt"), notices(site));
  const own = notices([...packagesIn(sourcesOf.get(STANDALONE) ?? []), ...widget]);
  appendFileSync(join(root, STANDALONE), `/*!\n${own.replaceAll("*/", "* /")}*/\n`);
}
