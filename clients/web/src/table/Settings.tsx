import { useState } from "preact/hooks";
import { tabName } from "../chat/tabs";
import { game } from "../games/registry";
import { directs, live, send, view } from "../session";
import { GALLERY_TAB, MAIN_TAB } from "../session/voice";
import { inBrowser } from "../stored";
import { common, language, words } from "../text";
import { chooseLanguage } from "../text/language";
import { Button, Checkbox, Dialog, Section, Segmented, TextField, confirmFirst, openDialog } from "../ui";
import { chimes } from "./attention";

const t = words({
  settings: ["Settings", "設定"],
  language: ["Language", "言語"],
  theme: ["Theme", "テーマ"],
  system: ["Automatic", "自動"],
  light: ["Light", "ライト"],
  dark: ["Dark", "ダーク"],
  chimes: ["Chime when I am needed and looking elsewhere", "別の画面を見ているとき、自分の番を音で知らせる"],
  table: ["This table", "この卓"],
  title: ["Title", "卓の名前"],
  tabs: ["Chat tabs", "チャットのタブ"],
  newTab: ["New tab", "新しいタブ"],
  afterwards: ["After the game", "セッションの後で"],
  openSecrets: ["Open all secrets", "すべての秘密を公開"],
  opened: ["All secrets are open.", "すべての秘密を公開しています。"],
  opening: [
    "Every seat will see what the GM sees, and can replay the game that way. This cannot be undone.",
    "GMに見えているものが全員に見えるようになり、GM視点のリプレイもできます。元には戻せません。",
  ],
});

const theme = inBrowser.signal<"system" | "light" | "dark">("theme", "system");
theme.subscribe((now) => (document.documentElement.dataset.theme = now));

export const openSettings = (): void => openDialog(<Settings />);

const Settings = () => (
  <Dialog title={t("settings")}>
    <div class="row settings-row">
      <Segmented
        label={t("language")}
        value={language.value}
        onChange={chooseLanguage}
        choices={[
          ["ja", "日本語"],
          ["en", "English"],
        ]}
      />
      <Segmented
        label={t("theme")}
        value={theme.value}
        onChange={(now) => (theme.value = now)}
        choices={(["system", "light", "dark"] as const).map((name) => [name, t(name)])}
      />
    </div>
    <Checkbox label={t("chimes")} value={chimes.value} onChange={(on) => (chimes.value = on)} />
    {live.view.value && directs.value && <TableSettings />}
  </Dialog>
);

function TableSettings() {
  const [title, setTitle] = useState(view.value.title);
  const [newTab, setNewTab] = useState("");
  const { TableOptions } = game.value;
  const { tabs, secrets_open } = view.value;
  const setTabs = (next: string[]) => send({ kind: "set_table", tabs: next });
  const retitle = () => title.trim() && send({ kind: "set_table", title: title.trim() });
  const addTab = () =>
    newTab.trim() && setTabs([...tabs.filter((tab) => tab !== GALLERY_TAB), newTab.trim()]).then(() => setNewTab(""));
  const openSecrets = () =>
    confirmFirst(t("openSecrets"), t("opening"), t("openSecrets"), () => send({ kind: "open_secrets" }));
  return (
    <>
      <h2 class="settings-table">{t("table")}</h2>
      <div class="copy-field">
        <TextField label={t("title")} value={title} onChange={setTitle} onEnter={retitle} />
        <Button disabled={!title.trim() || title === view.value.title} onClick={retitle}>
          {common("save")}
        </Button>
      </div>
      <Section title={t("tabs")}>
        <div class="row">
          {tabs.map((tab) => (
            <Button
              key={tab}
              small
              icon={tab === MAIN_TAB || tab === GALLERY_TAB ? "lock" : "close"}
              label={common("removeNamed", { name: tabName(tab) })}
              disabled={tab === MAIN_TAB || tab === GALLERY_TAB}
              onClick={() => setTabs(tabs.filter((other) => other !== tab))}
            >
              {tabName(tab)}
            </Button>
          ))}
        </div>
        <div class="copy-field">
          <TextField
            bare
            label={t("newTab")}
            placeholder={t("newTab")}
            value={newTab}
            onChange={setNewTab}
            onEnter={addTab}
          />
          <Button disabled={!newTab.trim()} onClick={addTab}>
            {common("add")}
          </Button>
        </div>
      </Section>
      {TableOptions && <TableOptions view={view.value} />}
      <Section title={t("afterwards")}>
        <div>
          {secrets_open ? (
            t("opened")
          ) : (
            <Button icon="eye" onClick={openSecrets}>
              {t("openSecrets")}
            </Button>
          )}
        </div>
      </Section>
    </>
  );
}
