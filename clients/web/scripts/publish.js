import { mkdir, rename, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";

/** A running server or compiler may read the file at any moment, so it appears whole. */
export async function publish(path, contents) {
  const draft = join("node_modules", `.${process.pid}.${basename(path)}`);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, contents);
  await rename(draft, path);
}
