import { game } from "../games/registry";
import type { Character } from "../protocol";
import { fold } from "../text";

/** What can be said, without a palette's headings and `//name=value` definitions. */
export const paletteLines = (palette: string): string[] =>
  palette
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line && !/^(#|\/\/)/.test(fold(line)));

/** Its palette, and a roll for each skill that the palette lacks. */
export function entriesOf({ palette, skills }: Character): string[] {
  const lines = paletteLines(palette);
  const lacking = Object.entries(skills).filter(([skill]) => !lines.some((line) => line.includes(skill)));
  return [...new Set([...lines, ...lacking.flatMap(([skill, value]) => game.value.check?.(skill, value) ?? [])])];
}

export function matching(entries: string[], typed: string): string[] {
  const terms = fold(typed).split(/\s+/);
  return entries.filter((entry) => entry !== typed && terms.every((term) => fold(entry).includes(term)));
}
