// Bundles the page into the server's package.
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { publish } from "./publish.js";

const PAGE = "../../server/takuroku_server/net/page";

const { outputFiles } = await build({
  entryPoints: { app: "src/main.tsx" },
  outdir: PAGE,
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["chrome123", "firefox125", "safari17.5"],
  write: false,
}).catch(() => process.exit(1));

for (const file of outputFiles) await publish(file.path, file.contents);
for (const name of await readdir("public")) await publish(join(PAGE, name), await readFile(join("public", name)));
