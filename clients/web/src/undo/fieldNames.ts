import { words } from "../text";

const NAMES = {
  actions: ["Actions", "アクション"],
  amount: ["Amount", "値"],
  build: ["Build", "ビルド"],
  by: ["Change", "増減"],
  character: ["Who", "キャラクター"],
  con: ["CON", "CON"],
  debt: ["Actions owed", "持ち越し消費"],
  dex: ["DEX", "DEX"],
  mov: ["MOV", "MOV"],
  name: ["Name", "名前"],
  public: ["Everyone may read it", "全員に公開する"],
  relative: ["Add it to the old value", "元の値に加算する"],
  status: ["Status", "ステータス"],
  target: ["Target", "対象"],
  targets: ["Targets", "対象"],
  text: ["Text", "本文"],
  title: ["Title", "タイトル"],
} as const;

const t = words(NAMES);

/** A command's field as a GM would call it. One with no name here is not offered. */
export const fieldName = (field: string): string | undefined =>
  Object.hasOwn(NAMES, field) ? t(field as keyof typeof NAMES) : undefined;
