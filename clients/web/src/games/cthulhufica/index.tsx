import type { View } from "../../generated/cthulhufica";
import { words } from "../../text";
import type { Game } from "../game";
import { GenericSheet, GenericSheetEditor, Moves } from "../generic";

const t = words({
  title: ["Cthulhufica", "クトゥルフィカ"],
  blurb: ["Battles with dice pools and reactions, run under the rules.", "ダイスプールとリアクションの戦闘を、ルールどおりに進行します。"],
});

export const cthulhufica: Game<View> = {
  title: () => t("title"),
  blurb: () => t("blurb"),
  Board: () => <Moves />,
  Sheet: GenericSheet,
  SheetEditor: GenericSheetEditor,
  blank: () => ({ status: { HP: { value: 10, max: 10 } } }),
};
