import "./table.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { Turn } from "../board/Turn";
import { Characters } from "../characters/Characters";
import { Chat } from "../chat/Chat";
import { Handouts } from "../handouts/Handouts";
import { Scenes } from "../scenes/Scenes";
import { Seats } from "../seats/Seats";
import { live, myWaits, role } from "../session";
import { resendUnanswered } from "../session/send";
import { type Panel, Slot, features } from "../slots";
import { words } from "../text";
import { Icon, Tabs } from "../ui";
import { Announcer, callForAttention } from "./attention";
import { Banners, Header } from "./Header";

const t = words({
  panels: ["Panels", "パネル"],
  board: ["Board", "盤面"],
  characters: ["Characters", "キャラ"],
  handouts: ["Handouts", "資料"],
  scenes: ["Scenes", "シーン"],
  seats: ["People", "参加者"],
  skip: ["Skip to the chat box", "チャット入力欄へ移動"],
});

// Where there is no room for both, the board is one of the panels.
const roomy = matchMedia("(width >= 1100px)");
const sideBySide = signal(roomy.matches);
roomy.onchange = () => (sideBySide.value = roomy.matches);

const chosenPanel = signal("board");

function panels(): Panel[] {
  const own = (id: Parameters<typeof t>[0], icon: Panel["icon"], Body: Panel["Body"]): Panel => ({
    id,
    icon,
    Body,
    label: () => t(id),
  });
  return [
    !sideBySide.value && own("board", "board", Board),
    own("characters", "person", Characters),
    own("handouts", "note", Handouts),
    role.value === "gm" && own("scenes", "flag", Scenes),
    own("seats", "people", Seats),
    ...features.map((feature) => feature.panel),
  ].filter((panel) => !!panel);
}

export function Table() {
  useEffect(callForAttention, []);
  useEffect(resendUnanswered, []);
  const all = panels();
  const open = all.find(({ id }) => id === chosenPanel.value) ?? all[0]!;
  const boardShown = sideBySide.value || open.id === "board";
  const showBoard = () => sideBySide.peek() || (chosenPanel.value = "board");
  const running = !!live.view.value?.scene;
  useEffect(() => void (running && showBoard()), [running]);
  const tab = ({ id, icon, label }: Panel) => (
    <>
      <Icon name={icon} />
      {label()}
      {id === "board" && !boardShown && myWaits.value.length > 0 && <span class="dot" />}
    </>
  );
  return (
    <div class="table">
      <Header />
      <button class="skip button" onClick={() => document.getElementsByName("say")[0]?.focus()}>
        {t("skip")}
      </button>
      <Banners />
      <nav aria-label={t("panels")}>
        <Tabs
          label={t("panels")}
          tabs={all.map((panel) => [panel.id, tab(panel)])}
          value={open.id}
          onChange={(id) => (chosenPanel.value = id)}
        />
      </nav>
      {open.id !== "board" && (
        <aside key={open.id} class="panel stack" aria-label={open.label()} tabIndex={0}>
          <open.Body />
        </aside>
      )}
      <main hidden={!boardShown}>
        <Turn />
        <Board />
        <Slot name="BoardBar" />
      </main>
      <Chat />
      <Announcer />
      <Slot name="Overlay" />
    </div>
  );
}
