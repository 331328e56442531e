/** The effect language: each primitive's name and fields. The editor and the summaries are both drawn from it. */
import { words } from "../../../text";
import type { Effect } from "../battle";

export type Primitive = Effect["do"];
type KeysOf<T> = T extends unknown ? keyof T : never;
export type Part = Exclude<KeysOf<Effect>, "do">;

const LASTING = ["lasts", "affects", "only"] as const;
const BONUS = ["by", "skill", ...LASTING] as const;
const ITEM = ["item", "attack", "guard", "hit", "armour", "initiative", "range", "skills", ...LASTING] as const;

export const PARTS: { [Name in Primitive]: readonly (keyof Extract<Effect, { do: Name }> & Part)[] } = {
  attack: [],
  dice: BONUS,
  critical: ["by", "floor", "skill", ...LASTING],
  score: BONUS,
  damage: BONUS,
  guard: BONUS,
  armour: BONUS,
  initiative: BONUS,
  max_hp: BONUS,
  reduce: BONUS,
  pierce: LASTING,
  forbid: ["reactions", ...LASTING],
  permit: ["reactions", ...LASTING],
  change: ["stat", "skill", "target", "count", "range", ...LASTING],
  inflict: ["status", "level", "affects"],
  cure: ["status", "affects"],
  pay_hp: ["hp"],
  heal: ["hp", "affects"],
  revive: ["hp", "affects", "from_death", "raises_rate"],
  move: ["metres", "disengage"],
  flight: LASTING,
  stealth: ["affects"],
  counter: [],
  cover: [],
  extra_process: ["affects"],
  rewrite: ITEM,
  create: ITEM,
  bar_equipment: ["spare", ...LASTING],
  suppress: ["asset", "over", ...LASTING],
  reroll: [],
  set_die: ["face"],
  text: ["text"],
};

export const PRIMITIVES = Object.keys(PARTS) as Primitive[];
export const partsOf = (primitive: Primitive): readonly Part[] => PARTS[primitive];
/** The primitives that are so for a while, where the others happen once. */
export const TRAITS = PRIMITIVES.filter((primitive) => partsOf(primitive).includes("lasts"));

const SCENE_LONG: Primitive[] = ["flight", "rewrite", "create", "bar_equipment"];
export const usualDuration = (primitive: Primitive) => (SCENE_LONG.includes(primitive) ? "scene" : "use");

/** With the fields that it cannot do without. */
export function newEffect(primitive: Primitive): Effect {
  const needed = { by: primitive === "critical" ? -1 : "Lv", hp: "1d10", reactions: ["dodge"] };
  const filled = Object.entries(needed).filter(([part]) => partsOf(primitive).includes(part as Part));
  return {
    do: primitive,
    ...Object.fromEntries(filled),
    ...(primitive === "inflict" && { status: "rigid" }),
  } as Effect;
}

export const primitiveName: (primitive: Primitive) => string = words({
  attack: ["Make an attack", "攻撃を行う"],
  dice: ["Check dice", "判定ダイス"],
  critical: ["Critical value", "クリティカル値"],
  score: ["Score", "達成値"],
  damage: ["Base damage", "基本ダメージ"],
  guard: ["Guard value", "ガード値"],
  armour: ["Armour", "装甲値"],
  initiative: ["Initiative", "行動値"],
  max_hp: ["Max HP", "最大HP"],
  reduce: ["Reduce damage", "ダメージ軽減"],
  pierce: ["Ignore armour", "装甲値を無視"],
  forbid: ["Forbid a reaction", "リアクション禁止"],
  permit: ["Permit a reaction", "リアクション許可"],
  change: ["Change the use", "判定・対象・射程の変更"],
  inflict: ["Inflict", "BSを与える"],
  cure: ["Cure", "BSを解除"],
  pay_hp: ["Pay HP", "HPを消費"],
  heal: ["Heal", "HPを回復"],
  revive: ["Revive", "戦闘不能を解除"],
  move: ["Move", "移動する"],
  flight: ["Flight", "飛行状態"],
  stealth: ["Stealth", "隠密状態"],
  counter: ["Counterattack", "反撃する"],
  cover: ["Cover without acting", "行動を消費しないカバーリング"],
  extra_process: ["Extra main process", "追加のメインプロセス"],
  rewrite: ["Rewrite an item", "アイテムのデータ変更"],
  create: ["Create an item", "アイテム作成"],
  bar_equipment: ["Bar equipment", "装備禁止"],
  suppress: ["Suppress", "アセット無効化"],
  reroll: ["Reroll", "振り直し"],
  set_die: ["Set a die", "出目の変更"],
  text: ["Left to the GM", "GMが処理"],
});

export const partName: (part: Part) => string = words({
  by: ["Amount", "値"],
  floor: ["Floor", "下限値"],
  skill: ["Skill", "技能"],
  skills: ["Skills", "技能"],
  stat: ["Stat", "能力値"],
  lasts: ["Lasts", "持続"],
  affects: ["Applies to", "適用先"],
  only: ["Only with", "条件"],
  reactions: ["Reactions", "リアクション"],
  target: ["Target", "対象"],
  count: ["How many", "対象の数"],
  range: ["Range", "射程"],
  status: ["Bad status", "BS"],
  level: ["Strength", "強度"],
  hp: ["HP", "HP"],
  from_death: ["From death too", "死亡も解除"],
  raises_rate: ["Collapse rises by as much", "同じだけ崩壊率が上昇"],
  metres: ["Metres", "距離（m）"],
  disengage: ["Disengages", "離脱できる"],
  item: ["Item", "アイテム名"],
  attack: ["Attack", "攻撃力"],
  guard: ["Guard", "ガード値"],
  hit: ["Hit", "命中"],
  armour: ["Armour", "装甲値"],
  initiative: ["Initiative", "行動値"],
  spare: ["Except", "例外"],
  asset: ["Asset", "アセット名"],
  over: ["Over collapse rate", "崩壊率が超えたら"],
  face: ["Face", "出目"],
  text: ["What happens", "内容"],
});
