/** What an investigator can roll, as lines of chat. */
import type { View } from "../../../generated/coc7";
import type { Character } from "../../../protocol";
import { language } from "../../../text";
import { CHARACTERISTICS, listedSkill, listedSkills, term } from "../names";
import { baseValue, labelIn, stated } from "./derived";

export const check = (skill: string, value: number, bonus = 0): string => `CC${bonus || ""}<=${value} 【${skill}】`;

/** The listed skills that the sheet leaves at their base values. */
export function untrainedSkills({ params, skills }: Pick<Character<View>, "params" | "skills">): [string, number][] {
  const learnt = new Set(Object.keys(skills).map(listedSkill));
  return listedSkills.value
    .filter((skill) => !learnt.has(skill))
    .map((skill) => [skill[language.value], baseValue(skill, params)]);
}

export function checks(character: Character<View>): [string, string][] {
  const { params, skills, status } = character;
  const ratings: (readonly [string, number | undefined])[] = [
    ...Object.entries(skills),
    ...CHARACTERISTICS.map((name) => [name, stated(params, name)] as const),
    [term("luck"), status[labelIn(status, "Luck")]?.value],
    ...untrainedSkills(character),
  ];
  return ratings.flatMap(([label, value]) => (value === undefined ? [] : [[label, check(label, value)]]));
}
