import type { View } from "../../generated/coc7";
import { words } from "../../text";
import type { Game } from "../game";
import { GenericSheet, GenericSheetEditor, Moves } from "../generic";

const t = words({
  title: ["Call of Cthulhu 7th edition", "新クトゥルフ神話TRPG"],
  blurb: ["Chases on foot and by car, run under the rules.", "徒歩と車のチェイスを、ルールどおりに進行します。"],
});

const check = (skill: string, value: number) => `CC<=${value} 【${skill}】`;

export const coc7: Game<View> = {
  title: () => t("title"),
  blurb: () => t("blurb"),
  Board: () => <Moves />,
  Sheet: (props) => <GenericSheet {...props} check={check} />,
  SheetEditor: GenericSheetEditor,
  blank: () => ({ status: { HP: { value: 10, max: 10 } } }),
  check,
};
