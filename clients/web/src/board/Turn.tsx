import type { View } from "../protocol";
import { live, myWaits, readOnly, view } from "../session";
import { common, phrase, words } from "../text";
import { Badge, Button, CharacterChip, classes } from "../ui";

const t = words({
  round: ["Round {round}", "ラウンド{round}"],
  yourTurn: ["Your turn", "あなたの番"],
  yourAnswer: ["Your answer", "あなたが回答"],
  waiting: ["Waiting for {names}", "{names}を待っています"],
  toBoard: ["To the board", "盤面へ"],
  away: ["not connected", "未接続"],
});

/** Whose turn it is and who is being waited for. `showBoard` is given while something covers the board. */
export function Turn({ showBoard }: { showBoard?(): void }) {
  const { waiting, moment } = view.value;
  const mine = !readOnly.value && myWaits.value.length > 0;
  return (
    <div role="status" class={classes("turn", mine && "mine")} hidden={!waiting.length && !moment}>
      <div class="grow">
        {waiting.map((wait) => (
          <Wait wait={wait} />
        ))}
      </div>
      {mine && showBoard ? (
        <Button small onClick={showBoard}>
          {t("toBoard")}
        </Button>
      ) : (
        !!moment?.round && <span class="turn-round">{t("round", moment)}</span>
      )}
    </div>
  );
}

function Wait({ wait }: { wait: View["waiting"][number] }) {
  const { characters, seats } = view.value;
  const owners = characters[wait.character ?? ""]?.owners ?? [];
  const awaited = owners.length ? owners : Object.keys(seats).filter((id) => seats[id]!.role === "gm");
  const away = !awaited.some((id) => live.presence.value.includes(id));
  return (
    <p class="row">
      {wait.character ? <CharacterChip id={wait.character} /> : <b>{common("gm")}</b>}
      <span>{phrase(wait.what)}</span>
      {readOnly.value ? null : myWaits.value.includes(wait) ? (
        <strong class="turn-call">{t(wait.prompt ? "yourAnswer" : "yourTurn")}</strong>
      ) : (
        <>
          <small>{t("waiting", { names: phrase(awaited.map((id) => seats[id]?.name ?? null)) })}</small>
          {away && <Badge tone="warn">{t("away")}</Badge>}
        </>
      )}
    </p>
  );
}
