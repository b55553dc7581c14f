// Bundles src/ into dist/ under content-hashed names, which dist/manifest.json lists for the server.
import { readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const ENTRY = "src/main.tsx";
// A page that is open during a rebuild may still ask for the previous build's chunks.
const KEEP_OLD_MS = 5 * 60_000;

const { metafile } = await build({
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
  logLevel: "warning",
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
writeFileSync(`dist/${process.pid}.tmp`, JSON.stringify(manifest));
renameSync(`dist/${process.pid}.tmp`, "dist/manifest.json");

for (const path of readdirSync("dist").map((name) => `dist/${name}`)) {
  const age = Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (!(path in outputs) && age > KEEP_OLD_MS) rmSync(path, { force: true });
}
