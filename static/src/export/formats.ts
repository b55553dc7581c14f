import type { Job } from "./job";

export interface Format {
  name: string;
  file: string;
  /** Each fetches its code, and its library, when first used. */
  make(job: Job): Promise<Blob>;
  /** Text that is more often pasted than saved is shown first. */
  shown?: boolean;
}

// biome-ignore format: one format to a line
export const FORMATS = {
  plot: [
    { name: "PNG", file: "perceptron.png", make: async () => (await import("./png")).png() },
    { name: "SVG", file: "perceptron.svg", make: async () => (await import("./svg")).svg() },
  ],
  animation: [
    { name: "GIF", file: "perceptron.gif", make: async (job) => (await import("./gif")).gif(job) },
  ],
  table: [
    { name: "CSV", file: "iterations.csv", make: async (job) => (await import("./csv")).tableCsv(job) },
    { name: "Markdown", file: "iterations.md", shown: true, make: async (job) => (await import("./markup")).tableMarkdown(job) },
    { name: "LaTeX", file: "iterations.tex", shown: true, make: async (job) => (await import("./markup")).tableLatex(job) },
  ],
  points: [
    { name: "CSV", file: "points.csv", make: async (job) => (await import("./csv")).pointsCsv(job) },
  ],
  code: [
    { name: "NumPy", file: "perceptron.py", shown: true, make: async (job) => (await import("./numpy/script")).numpy(job) },
    { name: "curl", file: "perceptron.sh", shown: true, make: async () => (await import("./curl")).curl() },
  ],
} satisfies Record<string, Format[]>;
