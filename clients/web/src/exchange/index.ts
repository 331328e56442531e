import type { Feature } from "../slots";

export const exchange: Feature = {};
