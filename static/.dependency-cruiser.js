// The layers of src/. Each may import only itself and those listed before it.
const LAYERS = ["api", "maths", "ui", "state", "drawing", "views", "panels", "tasks", "shell"];

const anyOf = (layers) => `^src/(${layers.join("|")})/`;

const rules = [
  ...LAYERS.map((layer, i) => ({
    name: `${layer}-imports-a-later-layer`,
    from: { path: anyOf([layer]) },
    to: { pathNot: anyOf(LAYERS.slice(0, i + 1)) },
  })),
  { name: "cycle-of-files", from: {}, to: { circular: true } },
  { name: "cycle-of-folders", scope: "folder", from: {}, to: { circular: true } },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: "error" })),
  // Imports of types count too.
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
