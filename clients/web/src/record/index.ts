import type { Feature } from "../slots";

export const record: Feature = {};
