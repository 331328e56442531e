/** What an investigator can roll, as lines of chat. */
import type { View } from "../../../generated/coc7";
import type { Character } from "../../../protocol";
import { language } from "../../../text";
import { CHARACTERISTICS, listedSkill, listedSkills, term } from "../names";
import { baseValue, labelIn, stated } from "./derived";
import { check } from "./Sheet";

/** The listed skills that the sheet leaves at their base values. */
export function untrainedSkills({ params, skills }: Character<View>): [string, number][] {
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
