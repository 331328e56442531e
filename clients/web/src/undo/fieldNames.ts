import { words } from "../text";

const NAMES = {
  acted: ["Has acted", "行動済み"],
  actions: ["Actions", "アクション"],
  allow: ["Allowed", "認める"],
  amount: ["Amount", "値"],
  build: ["Build", "ビルド"],
  by: ["Change", "増減"],
  caution: ["Actions spent on caution", "慎重に進むためのアクション数"],
  character: ["Who", "キャラクター"],
  climax: ["Climax", "クライマックス"],
  collision: ["In a collision", "衝突によるもの"],
  con: ["CON", "CON"],
  debt: ["Actions owed", "持ち越し消費"],
  dex: ["DEX", "DEX"],
  difficulty: ["Difficulty", "難易度"],
  failure: ["Loss on a failure", "失敗時の減少"],
  gap: ["Head start", "開始時の間隔"],
  hidden: ["Hidden", "非公開"],
  locations: ["Locations", "進む場所の数"],
  major_wound: ["Major wound", "重傷"],
  mov: ["MOV", "MOV"],
  name: ["Name", "名前"],
  opponent: ["Opponent", "相手"],
  public: ["Everyone may read it", "全員に公開する"],
  relative: ["Add it to the old value", "元の値に加算する"],
  runner: ["Runner", "逃走側"],
  status: ["Status", "ステータス"],
  success: ["Loss on a success", "成功時の減少"],
  target: ["Target", "対象"],
  targets: ["Targets", "対象"],
  text: ["Text", "本文"],
  title: ["Title", "タイトル"],
  toward: ["Toward", "向かう相手"],
  what: ["What they try", "試みること"],
} as const;

const t = words(NAMES);

/** A command's field as a GM would call it. One with no name here is not offered. */
export const fieldName = (field: string): string | undefined =>
  Object.hasOwn(NAMES, field) ? t(field as keyof typeof NAMES) : undefined;
