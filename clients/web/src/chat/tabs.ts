import { GALLERY_TAB, MAIN_TAB } from "../session/voice";
import { words } from "../text";

const t = words({ [MAIN_TAB]: ["Main", "メイン"], info: ["Info", "情報"], [GALLERY_TAB]: ["Other", "雑談"] });

export const tabName = (tab: string): string =>
  tab === MAIN_TAB || tab === "info" || tab === GALLERY_TAB ? t(tab) : tab;
