/** What follows from characteristics, worked out here so that an editor can show it as they are typed. */
import type { Skill } from "../../../generated/coc7";
import { fold } from "../../../text";
import { plain } from "../names";

type Params = Record<string, string>;

const AVERAGE = 50;

const OTHER_LABELS: Record<string, string[]> = {
  MOV: ["Move", "Move Rate", "移動", "移動率", "移動力"],
  Build: ["BLD", "ビルド"],
  DB: ["Damage Bonus", "ダメージボーナス"],
  Age: ["年齢"],
  HP: ["Hit Points", "耐久力"],
  MP: ["Magic Points", "マジックポイント"],
  SAN: ["Sanity", "正気度", "SAN値"],
  Luck: ["幸運"],
};

/** The label under which a sheet keeps a value, whichever language it was written in. */
export function labelIn(values: object, name: string): string {
  const names = [name, ...(OTHER_LABELS[name] ?? [])].map(plain);
  return Object.keys(values).find((label) => names.includes(plain(label))) ?? name;
}

export function stated(params: Params, name: string): number | undefined {
  const number = parseInt(fold(params[labelIn(params, name)] ?? ""));
  return Number.isNaN(number) ? undefined : number;
}

/** A characteristic that is not stated counts as average. */
export function derive(params: Params) {
  const of = (name: string) => stated(params, name) ?? AVERAGE;
  const [strength, dex, siz] = [of("STR"), of("DEX"), of("SIZ")];
  const young = Math.max(strength, dex) < siz ? 7 : Math.min(strength, dex) > siz ? 9 : 8;
  const band = [64, 84, 124, 164, 204].findIndex((most) => strength + siz <= most);
  const Build = band < 0 ? 3 + Math.floor((strength + siz - 205) / 80) : band - 2;
  const build = stated(params, "Build") ?? Build;
  return {
    HP: Math.floor((of("CON") + siz) / 10),
    MP: Math.floor(of("POW") / 5),
    SAN: of("POW"),
    MOV: Math.max(0, young - Math.max(0, Math.floor((stated(params, "Age") ?? 0) / 10) - 3)),
    Build,
    DB: build <= 0 ? `${Math.max(build, -2)}` : build === 1 ? "1D4" : `${build - 1}D6`,
  };
}

/** Dodge starts at half of DEX, and one's own language at EDU. */
export const baseValue = ({ en, base }: Skill, params: Params): number =>
  base ?? (en === "Dodge" ? Math.floor((stated(params, "DEX") ?? AVERAGE) / 2) : (stated(params, "EDU") ?? AVERAGE));
