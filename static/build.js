// Bundles src/ into dist/ under content-hashed names, which dist/manifest.json lists for the server.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, resolve } from "node:path";
import { build } from "esbuild";

const ENTRY = "src/main.tsx";
const APP = resolve("src/shell/App.tsx");
// A page that is open during a rebuild may still ask for the previous build's chunks.
const KEEP_OLD_MS = 5 * 60_000;

const options = {
  entryPoints: [ENTRY],
  outdir: "dist",
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  minify: true,
  charset: "utf8",
  loader: { ".svg": "file" },
  metafile: true,
  write: false,
  logLevel: "warning",
};

// esbuild makes a chunk for each set of lazy files that share some code, which would cut the first
// view into dozens that compress badly. Once every lazy file imports the whole app, there is one set.
const trial = await build(options);
const lazyFiles = Object.values(trial.metafile.outputs).flatMap(({ entryPoint }) =>
  entryPoint && entryPoint !== ENTRY ? [resolve(entryPoint)] : [],
);
const importApp = ({ path }) =>
  lazyFiles.includes(path)
    ? { contents: `${readFileSync(path)}import ${JSON.stringify(APP)};`, loader: "default" }
    : undefined;
const { metafile, outputFiles } = await build({
  ...options,
  plugins: [
    { name: "import-app", setup: ({ onLoad }) => onLoad({ filter: /\.tsx?$/ }, importApp) },
  ],
});

const { outputs } = metafile;
const script = Object.keys(outputs).find((path) => outputs[path].entryPoint === ENTRY);
const needed = new Set([script]);
for (const path of needed) {
  for (const { kind, path: imported } of outputs[path].imports) {
    if (kind === "import-statement") needed.add(imported);
  }
}
const manifest = {
  script: basename(script),
  style: basename(outputs[script].cssBundle),
  icon: basename(Object.keys(outputs).find((path) => path.startsWith("dist/logo-"))),
  preload: [...needed].slice(1).map((path) => basename(path)),
};
mkdirSync("dist", { recursive: true });
for (const { path, contents } of outputFiles) {
  // The entry's stylesheet holds those of the lazy files too.
  if (!path.endsWith(".css") || path.endsWith(manifest.style)) writeFileSync(path, contents);
}
writeFileSync(`dist/${process.pid}.tmp`, JSON.stringify(manifest));
renameSync(`dist/${process.pid}.tmp`, "dist/manifest.json");

for (const path of readdirSync("dist").map((name) => `dist/${name}`)) {
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (!(path in outputs) && age > KEEP_OLD_MS) rmSync(path, { force: true });
}
