import { computed } from "@preact/signals";
import { view } from "../session";
import { coc7 } from "./coc7";
import { cthulhufica } from "./cthulhufica";
import type { Game } from "./game";

// A game is only ever handed the views of its own tables, which the types cannot see.
export const games = { coc7, cthulhufica } as unknown as Record<string, Game>;

export const game = computed(() => games[view.value.ruleset]!);
