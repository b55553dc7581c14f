import { execFileSync } from "node:child_process";
import type { Problem } from "../src/maths/rows";

/** Cases that Python writes now. PYTHON names the interpreter that has the package. */
export function casesOf<Case>(subject: string): (Problem & Case & { name: string })[] {
  const python = process.env.PYTHON ?? "../.venv/bin/python";
  const options = { encoding: "utf8", maxBuffer: 2 ** 28 } as const;
  return JSON.parse(execFileSync(python, ["../tests/maths_cases.py", subject], options));
}
