// Writes the server's OpenAPI schema as types. PYTHON names the interpreter that has the package.
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import openapiTS, { astToString } from "openapi-typescript";

const python = process.env.PYTHON ?? "../.venv/bin/python";
const schema = execFileSync(python, ["-m", "perceptron_web.schema"], { encoding: "utf8" });
const types = await openapiTS(JSON.parse(schema), { defaultNonNullable: false });
writeFileSync("src/api/schema.d.ts", astToString(types));
