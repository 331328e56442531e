import type { Operation } from "../protocol";

/** The patched view. It shares what did not change with `view`, which stays as it was. */
export function applyPatch<V>(view: V, patch: readonly Operation[]): V {
  return patch.reduce((node, operation) => {
    const keys = operation.path.split("/").map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return put(node, keys.slice(1), operation) as V;
  }, view);
}

function put(node: unknown, [key, ...rest]: string[], operation: Operation): unknown {
  if (key === undefined) return operation.value;
  const copy = (Array.isArray(node) ? [...node] : { ...(node as object) }) as Record<string, unknown>;
  if (operation.op === "remove" && !rest.length) delete copy[key];
  else copy[key] = put(copy[key], rest, operation);
  return copy;
}
