// Writes src/generated/RULESET.ts from the server's own JSON Schema.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";
import { publish } from "./publish.js";

const IN_CHECKOUT = "../../.venv/bin/takuroku";

function forTypeScript(key, node) {
  if (node?.constructor !== Object || key === "properties" || key === "$defs") return node;
  if (node.contentEncoding) return { tsType: "Uint8Array" };
  // A default beside a `$ref` would make a copy of the type.
  const { default: _default, ...schema } = node;
  if (schema.type === "object" && !schema.properties) schema.additionalProperties ??= true;
  return Object.keys(schema).length ? schema : { tsType: "unknown" };
}

const folder = await mkdtemp(join(tmpdir(), "takuroku-schema-"));
execFileSync(existsSync(IN_CHECKOUT) ? IN_CHECKOUT : "takuroku", ["schema", folder]);
for (const file of await readdir(folder)) {
  const { $defs } = JSON.parse(await readFile(join(folder, file), "utf8"), forTypeScript);
  const types = await compile({ type: "object", $defs }, "Schema", {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
  });
  await publish(join("src/generated", file.replace(".json", ".ts")), types);
}
await rm(folder, { recursive: true });
