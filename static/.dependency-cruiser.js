// The layers of src/. Each may import only itself and those listed above it.
const LAYERS = ["api", "maths", "ui", "state", "drawing", "views", "panels", "tasks", "shell"];

const anyOf = (layers) => `^src/(${layers.join("|")})/`;

export default {
  forbidden: [
    ...LAYERS.map((layer, i) => ({
      name: `${layer}-imports-a-later-layer`,
      severity: "error",
      from: { path: anyOf([layer]) },
      to: { path: "^src/", pathNot: anyOf(LAYERS.slice(0, i + 1)) },
    })),
    { name: "cycle-of-files", severity: "error", from: {}, to: { circular: true } },
    {
      name: "cycle-of-folders",
      severity: "error",
      scope: "folder",
      from: {},
      to: { circular: true },
    },
  ],
  options: { includeOnly: "^src/", tsPreCompilationDeps: true },
};
