/** What follows from a sheet's stats. In a battle the server's own numbers are shown, which count effects too. */
import { type Profile, options } from "../battle";
import { RATE, SKILLS, type Stat, canonical, labelIn } from "../terms";

type Numbers = Pick<Profile, "params" | "status" | "skills">;

/** The params that take the place of a formula. */
export const OVERRIDES = ["行動値", "移動値", "装甲値"];

export function param({ params }: Numbers, name: string): number | undefined {
  const value = parseInt(params[labelIn(params, name)]?.normalize("NFKC") ?? "");
  return Number.isNaN(value) ? undefined : value;
}

export const statusOf = ({ status }: Numbers, name: string) => status[labelIn(status, name)];

export function formulas(profile: Numbers) {
  const stat = (name: Stat) => param(profile, name) ?? 0;
  return {
    maxHp: stat("肉体") * 2 + stat("精神") + 20,
    initiative: stat("感覚") * 2 + stat("精神"),
    movement: stat("肉体") * 2 + stat("感覚") + 5,
  };
}

export const bonusDice = (profile: Numbers): number =>
  options.value.bonus_dice_from.filter((rate) => (statusOf(profile, RATE)?.value ?? 0) >= rate).length;

/** The labels of a stat's three skills, each followed by the sheet's specialities in it. */
export const skillsUnder = ({ skills }: Numbers, stat: Stat): string[] =>
  SKILLS[stat].flatMap((skill) => [
    labelIn(skills, skill),
    ...Object.keys(skills).filter((label) => canonical(label).startsWith(`${skill}:`)),
  ]);
