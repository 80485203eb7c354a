// Builds the front end into the package. `--check` writes nothing, and fails if what is committed is stale.
//
// FOLDER/main.js becomes FOLDER.js, and FOLDER/NAME.main.js becomes NAME.js, each with a style sheet of the same name.
// Code and styles that several of them use are written once, in files that they import. A page can load these by URL,
// and `memorylab.common.bundles` joins them into one script for the hosts that need one.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join, relative } from "node:path";
import { build } from "esbuild";
import { minify } from "terser";

const here = import.meta.dirname;
const outdir = join(here, "..", "memorylab", "static");
const options = {
  absWorkingDir: here,
  bundle: true,
  charset: "utf8",
  target: ["chrome110", "firefox121", "safari16"],
  // This keeps the join page small. Short names also cannot hide a global from another file, once the files are joined.
  minify: true,
  outdir,
  write: false,
};

function findEntries() {
  const folders = readdirSync(here, { withFileTypes: true }).filter((one) => one.isDirectory());
  return folders.flatMap(({ name: folder }) =>
    readdirSync(join(here, folder))
      .filter((file) => /(^|\.)main\.js$/.test(file))
      .map((file) => ({ in: `${folder}/${file}`, out: file.slice(0, -".main.js".length) || folder })),
  );
}

/** "shared/dom.js" is written as "shared.dom.js". */
const flatName = (source) => source.replace(/^(\.\.\/)+/, "").replaceAll("/", ".");

/** Joining the files is simple only while each imports at its top, and exports values that never change. */
function refuseWhatCannotBeJoined(inputs) {
  for (const [source, { imports }] of Object.entries(inputs)) {
    if (imports.some(({ kind, external }) => kind === "dynamic-import" && !external))
      throw new Error(`${source} imports a source file late. Give that file a NAME.main.js, and import it by URL.`);
    if (/^export (let|var) /m.test(readFileSync(join(here, source), "utf8")))
      throw new Error(`${source} exports a variable. Export a function that returns its value.`);
  }
}

// Terser would order the letters afresh for each file. With one order, files that are joined compress better.
const LETTERS = "etnrisoaculdpfhmgvbywxkjqzETNRISOACULDPFHMGVBYWXKJQZ";
const nthName = (n) =>
  LETTERS[n % LETTERS.length] + (n < LETTERS.length ? "" : nthName(Math.floor(n / LETTERS.length)));

/** What esbuild has minified, Terser makes smaller again by about 4%, once both are compressed. */
async function shortened(script) {
  const mangle = { nth_identifier: { get: nthName } };
  const { code } = await minify(script, { module: true, ecma: 2020, compress: { passes: 3 }, mangle });
  return code && `${code}\n`;
}

/** Return each built file's text by its name. */
async function buildAll() {
  const scripts = { entryPoints: findEntries(), format: "esm", splitting: true, metafile: true };
  const { outputFiles, metafile } = await build({ ...options, ...scripts });
  refuseWhatCannotBeJoined(metafile.inputs);
  const files = new Map();
  const sheets = new Set(["shared/shared.css"]);
  const described = (path) => metafile.outputs[relative(here, path).replaceAll("\\", "/")];
  const sourcesOf = (path, ending) => Object.keys(described(path).inputs).filter((one) => one.endsWith(ending));

  // A shared file is named after its last source, not its hash, so that a change to it leaves its importers alone.
  const names = new Map();
  for (const { path } of outputFiles.filter(({ path }) => path.endsWith(".js") && !described(path).entryPoint)) {
    const last =
      sourcesOf(path, ".js").at(-1) ?? `${Object.keys(described(path).inputs).at(-1) ?? "shared/helpers"}.js`;
    names.set(basename(path), flatName(last));
  }
  for (const { path, text } of outputFiles) {
    const name = names.get(basename(path)) ?? basename(path);
    if (files.has(name)) throw new Error(`Two built files are called ${name}.`);
    const styles = sourcesOf(path, ".css");
    if (name.endsWith(".js")) {
      files.set(name, await shortened(text.replace(/chunk-\w{8}\.js/g, (chunk) => names.get(chunk) ?? chunk)));
    } else {
      files.set(name, styles.map((source) => `@import "./${flatName(source)}";\n`).join(""));
      for (const source of styles) sheets.add(source);
    }
  }

  const nameOf = (source) => (source === "shared/shared.css" ? "shared" : flatName(source).slice(0, -".css".length));
  const entryPoints = [...sheets].map((source) => ({ in: source, out: nameOf(source) }));
  for (const { path, text } of (await build({ ...options, entryPoints })).outputFiles) files.set(basename(path), text);
  return files;
}

const files = await buildAll();
mkdirSync(outdir, { recursive: true });
const isCurrent = (name) =>
  existsSync(join(outdir, name)) && readFileSync(join(outdir, name), "utf8") === files.get(name);
const stale = [...new Set([...files.keys(), ...readdirSync(outdir)])].filter((name) => !isCurrent(name));

if (!process.argv.includes("--check")) {
  for (const name of stale) {
    if (files.has(name)) writeFileSync(join(outdir, name), files.get(name));
    else rmSync(join(outdir, name));
  }
} else if (stale.length) {
  console.error(`Stale bundles: ${stale.join(", ")}. Run "python run.py build" and commit the result.`);
  process.exit(1);
}
