import type { View } from "../protocol";
import { ask } from "../session";

/** The characters as they were just before an entry. */
export async function castBefore(entry: number): Promise<View["characters"]> {
  return ((await ask<"seek">({ type: "seek", seq: entry - 1 })).view as View).characters;
}
