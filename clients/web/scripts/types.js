// Writes src/generated/RULESET.ts from the server's own JSON Schema.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, readdir, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "json-schema-to-typescript";

const IN_CHECKOUT = "../../.venv/bin/takuroku";

function forTypeScript(key, node) {
  if (node?.constructor !== Object || key === "properties" || key === "$defs") return node;
  if (node.contentEncoding) return { tsType: "Uint8Array" };
  // A title would name the type `CharacterView[Sheet]`, and a default beside a `$ref` would copy it.
  const { title: _title, default: _default, ...schema } = node;
  if (schema.type === "object" && !schema.properties) schema.additionalProperties ??= true;
  return Object.keys(schema).length ? schema : { tsType: "unknown" };
}

const folder = await mkdtemp(join(tmpdir(), "takuroku-schema-"));
execFileSync(existsSync(IN_CHECKOUT) ? IN_CHECKOUT : "takuroku", ["schema", folder]);
await mkdir("src/generated", { recursive: true });
for (const file of await readdir(folder)) {
  const { $defs } = JSON.parse(await readFile(join(folder, file), "utf8"), forTypeScript);
  const types = await compile({ type: "object", $defs }, "Schema", {
    additionalProperties: false,
    ignoreMinAndMaxItems: true,
    unreachableDefinitions: true,
  });
  await writeFile(join("src/generated", file.replace(".json", ".ts")), types);
}
await rm(folder, { recursive: true });
