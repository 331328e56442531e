/** Assets and effects in a line each. */
import { language, phrase, words } from "../../../text";
import type { Asset, Effect } from "../battle";
import { type Term, assetName, local, term } from "../terms";
import { type Part, partName, partsOf, primitiveName, usualDuration } from "./language";

export const assetWords = words({
  effect: ["Effect", "エフェクト"],
  item: ["Item", "アイテム"],
  magic: ["Magic", "魔術"],
  user: ["The user", "自身"],
  several: ["{count} targets", "{count}体"],
  only: ["only: {occasion}", "{occasion}時のみ"],
  lasts: ["lasts: {duration}", "持続：{duration}"],
  uses: ["{times} per {period}", "{period}{times}回"],
  from: ["from {rate}%", "崩壊率{rate}%以上"],
  requires: ["needs {asset}", "要{asset}"],
  stackable: ["Stackable", "重ねて使用できる"],
});
const t = assetWords;

export const ITEM_VALUES = ["attack", "guard", "hit", "armour", "initiative"] as const;
const TAKEN_AWAY = ["reduce"];

const rangeText = (range: string | number) => (typeof range === "number" ? `${range}m` : term(range as Term));
const lower = (key: unknown) => term(key as Term).toLowerCase();

function signed(amount: string): string {
  if (/^[-+−]/.test(amount)) return amount;
  return /[-+×*/]/.test(amount) ? `+(${amount})` : `+${amount}`;
}

function partText(effect: Effect, part: Part): string | false {
  const value = (effect as Partial<Record<Part, unknown>>)[part] ?? (part === "lasts" && usualDuration(effect.do));
  if (value === false) return false;
  if (value === true) return partName(part);
  const text = String(value).replace(/【(.*?)】/g, (stat, name) => (local(name) === name ? stat : local(name)));
  switch (part) {
    case "by":
      return TAKEN_AWAY.includes(effect.do) ? text : signed(text);
    case "hp":
    case "text":
      return text;
    case "lasts":
      return value !== "use" && t("lasts", { duration: lower(value) });
    case "only":
      return t("only", { occasion: lower(value) });
    case "affects":
      return value === "user" && t("user");
    case "status":
    case "target":
    case "reactions":
      return phrase([value as Term].flat().map(term));
    case "stat":
    case "skill":
    case "skills":
      return phrase([value as string].flat().map(local));
    case "item":
    case "asset":
      return assetName(text);
    default:
      return `${partName(part)} ${part === "range" ? rangeText(value as string) : text}`;
  }
}

export function effectText(effect: Effect): string {
  const [first, ...rest] = partsOf(effect.do).flatMap((part) => partText(effect, part) || []);
  const [open, close] = language.value === "ja" ? "（）" : [" (", ")"];
  return primitiveName(effect.do) + (first ? `: ${first}` : "") + (rest.length ? open + phrase(rest) + close : "");
}

/** The header of its printed form, less what is blank. */
export function headerOf(asset: Asset): string {
  const { timing = [], skills = [], target, count = 2, range, uses, min_rate, requires, only } = asset;
  const values = ITEM_VALUES.map((part) => asset[part] != null && `${partName(part)} ${asset[part]}`);
  const facts = [
    timing.map(term).join("/"),
    skills.map(local).join("/"),
    target && (target === "several" ? t("several", { count }) : term(target)),
    range != null && rangeText(range),
    ...values,
    min_rate && t("from", { rate: min_rate }),
    requires && t("requires", { asset: assetName(requires) }),
    uses && t("uses", { times: uses.times ?? 1, period: lower(uses.per) }),
    only && t("only", { occasion: lower(only) }),
    asset.stackable && t("stackable"),
  ];
  return facts.filter(Boolean).join(" · ");
}

export const effectsText = ({ effects = [] }: Asset): string => effects.map(effectText).join(" / ");
