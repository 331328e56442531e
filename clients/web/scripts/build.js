// Bundles the page into the server's package.
import { mkdir, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";

const PAGE = "../../server/takuroku_server/net/page";

// A running server may read a file at any moment, so each one appears whole.
async function publish(name, contents) {
  const draft = join("node_modules", `.${process.pid}.${name}`);
  await writeFile(draft, contents);
  await rename(draft, join(PAGE, name));
}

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

await mkdir(PAGE, { recursive: true });
for (const file of outputFiles) await publish(basename(file.path), file.contents);
for (const name of await readdir("public")) await publish(name, await readFile(join("public", name)));
