import type { Translation } from "../translation";

export const yoruba: Translation = {};
