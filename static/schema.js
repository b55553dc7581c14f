// Writes the server's OpenAPI schema as types, or given "options", its tables and checkers.
// PYTHON names the interpreter that has the package.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const python = (...module) =>
  execFileSync(process.env.PYTHON ?? "../.venv/bin/python", ["-m", ...module], {
    encoding: "utf8",
  });

if (process.argv[2] === "options") {
  python("perceptron_web.page_options", "src/api/generated");
} else {
  const schema = JSON.parse(python("perceptron_web.schema"));
  const types = await openapiTS(schema, { defaultNonNullable: false });
  writeFileSync("src/api/schema.d.ts", astToString(types));
}
