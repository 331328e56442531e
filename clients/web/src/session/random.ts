export const randomBytes = (count: number): Uint8Array => crypto.getRandomValues(new Uint8Array(count));

/** `crypto.randomUUID` is missing from a page served over plain HTTP, as on a home network. */
export const randomId = (): string =>
  Array.from(randomBytes(12), (byte) => byte.toString(16).padStart(2, "0")).join("");
