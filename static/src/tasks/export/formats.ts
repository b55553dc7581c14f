import type { Job } from "./job";

export interface Format {
  name: string;
  file: string;
  /** Each fetches its code, and its library, when first used. */
  load(): Promise<(job: Job) => Blob | Promise<Blob>>;
  /** Text that is more often pasted than saved is shown first. */
  shown?: boolean;
}

// biome-ignore format: one format to a line
export const FORMATS = {
  plot: [
    { name: "PNG", file: "perceptron.png", load: async () => (await import("./png")).png },
    { name: "SVG", file: "perceptron.svg", load: async () => (await import("./svg")).svg },
  ],
  animation: [
    { name: "GIF", file: "perceptron.gif", load: async () => (await import("./gif")).gif },
  ],
  table: [
    { name: "CSV", file: "iterations.csv", load: async () => (await import("./csv")).tableCsv },
    { name: "Markdown", file: "iterations.md", shown: true, load: async () => (await import("./markdown")).tableMarkdown },
    { name: "LaTeX", file: "iterations.tex", shown: true, load: async () => (await import("./latex")).tableLatex },
  ],
  points: [
    { name: "CSV", file: "points.csv", load: async () => (await import("./csv")).pointsCsv },
  ],
  code: [
    { name: "NumPy", file: "perceptron.py", shown: true, load: async () => (await import("./numpy")).numpy },
    { name: "curl", file: "perceptron.sh", shown: true, load: async () => (await import("./curl")).curl },
  ],
} satisfies Record<string, Format[]>;
