import type { Phrase } from "../protocol";
import { catalogue } from "../text/language";
import { phrase } from "../text/phrase";

/** The server said no, and nothing changed. */
export class Refused extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly values: Phrase["values"] = {},
  ) {
    super(message);
  }
}

/** Why something failed, in the reader's language. */
export function explain(error: unknown): string {
  if (error instanceof Refused && error.code in catalogue.value)
    return phrase({ key: error.code, values: error.values });
  return error instanceof Error ? error.message : String(error);
}
