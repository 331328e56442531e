/** The ways into an undo. */
import "./undo.css";
import { useState } from "preact/hooks";
import { lineText } from "../chat/LineView";
import type { Line } from "../protocol";
import { Refused, type Row, directs, live, readOnly, role, seat, send, view } from "../session";
import { isUndoNotice } from "../session/story";
import { Slot } from "../slots";
import { common, words } from "../text";
import { Button, Dialog, Icon, Menu, MenuItem, TextField, classes, openDialog } from "../ui";
import { Amend } from "./Amend";
import { Insert } from "./Insert";
import { Quote, UndoDialog, openRewind } from "./UndoDialog";

const t = words({
  menu: ["Correct from this line", "この行から訂正"],
  amend: ["Amend this action…", "この行動を修正…"],
  strike: ["Strike only this action…", "この行動だけ取り消す…"],
  insert: ["Insert a change before it…", "この直前に変更を差し込む…"],
  rewindBefore: ["Rewind to just before it…", "この直前まで巻き戻す…"],
  rewindAfter: ["Rewind to just after it…", "この直後まで巻き戻す…"],
  redo: ["Cancel this undo…", "この訂正を取り消す…"],
  last: ["Undo", "戻す"],
  myLast: ["Take back", "待った"],
  ask: ["Ask to take this back…", "取り消しをGMに頼む…"],
  asking: ["Ask the GM to take this back", "取り消しをGMに頼む"],
  askButton: ["Ask", "頼む"],
  reason: ["Reason, for the GM only (optional)", "理由（任意・GMにだけ表示されます）"],
  asks: ["{name} asks to take back:", "{name}が取り消しを希望しています："],
  asked: ["You have asked the GM to take back:", "GMに取り消しを頼んでいます："],
  grant: ["Grant", "認める"],
  decline: ["Decline", "断る"],
});

const isAction = ({ line, struck }: Row) => line.kind === "narration" && !struck;
const isMine = (row: Row) => isAction(row) && row.line.seat === seat.value;
const openTakeback = (entry: number) => openDialog(<AskTakeback entry={entry} />);
const openStrike = (entry: number) => openDialog(<UndoDialog command={{ kind: "strike", entry }} about={entry} />);

/** The GM has one on every line; others, on the game's own. */
export function LineMenu({ row }: { row: Row }) {
  if (readOnly.value || (!directs.value && row.line.kind !== "narration")) return null;
  const mayAsk = role.value === "player" && isMine(row);
  return (
    <Menu small label={directs.value || mayAsk ? t("menu") : common("more")}>
      {directs.value && <Corrections row={row} />}
      {mayAsk && (
        <MenuItem icon="undo" onClick={() => openTakeback(row.line.entry)}>
          {t("ask")}
        </MenuItem>
      )}
      <Slot name="LineActions" seq={row.seq} />
    </Menu>
  );
}

function Corrections({ row }: { row: Row }) {
  const { entry } = row.line;
  return (
    <>
      {isUndoNotice(row.line) && (
        <MenuItem
          icon="forward"
          onClick={() => openDialog(<UndoDialog command={{ kind: "redo", entry }} about={entry} />)}
        >
          {t("redo")}
        </MenuItem>
      )}
      {isAction(row) && (
        <>
          <MenuItem icon="edit" onClick={() => openDialog(<Amend entry={entry} />)}>
            {t("amend")}
          </MenuItem>
          <MenuItem icon="close" onClick={() => openStrike(entry)}>
            {t("strike")}
          </MenuItem>
          <MenuItem
            icon="plus"
            onClick={() => openDialog(<Insert entry={entry} about={row.line.characters?.at(-1)} />)}
          >
            {t("insert")}
          </MenuItem>
          <MenuItem icon="undo" onClick={() => openRewind(entry, "before")}>
            {t("rewindBefore")}
          </MenuItem>
        </>
      )}
      <MenuItem icon="undo" onClick={() => openRewind(entry, "after")}>
        {t("rewindAfter")}
      </MenuItem>
    </>
  );
}

/** The GM strikes the last action. A player asks for their own last one to be. */
export function UndoLast() {
  if (readOnly.value || role.value === "spectator") return null;
  const last = live.story.value.rows.value.findLast((row) => (directs.value ? isAction(row) : isMine(row)));
  return (
    <Button
      small
      icon="undo"
      class="shrinks"
      disabled={!last}
      onClick={() => (directs.value ? openStrike : openTakeback)(last!.line.entry)}
    >
      <span>{t(directs.value ? "last" : "myLast")}</span>
    </Button>
  );
}

function AskTakeback({ entry }: Pick<Line, "entry">) {
  const [reason, setReason] = useState("");
  return (
    <Dialog title={t("asking")} submit={t("askButton")} onSubmit={() => send({ kind: "ask_takeback", entry, reason })}>
      <Quote entry={entry} />
      <TextField label={t("reason")} value={reason} onChange={setReason} autofocus />
    </Dialog>
  );
}

/** One click, unless later play stands on the action: then the GM must see what would go. */
async function grant(entry: number): Promise<void> {
  try {
    await send({ kind: "strike", entry });
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    openStrike(entry);
  }
}

export const Takebacks = () => (
  <>
    {Object.entries(readOnly.value ? {} : view.value.takebacks).map(([asker, { entry, reason }]) => {
      const row = live.story.value.rows.value.findLast(({ line }) => line.entry === entry && line.phrase);
      return (
        <p key={asker} class={classes("banner", !directs.value && "accent")} role="status">
          <Icon name="undo" />
          <span>
            <b>
              {asker === seat.value ? t("asked") : t("asks", view.value.seats[asker] ?? { name: common("player") })}
            </b>{" "}
            {row ? lineText(row.line) : `#${entry}`} {reason && <q>{reason}</q>}
          </span>
          {directs.value && (
            <span class="row">
              <Button small look="primary" onClick={() => grant(entry)}>
                {t("grant")}
              </Button>
              <Button small onClick={() => send({ kind: "decline_takeback", seat: asker })}>
                {t("decline")}
              </Button>
            </span>
          )}
        </p>
      );
    })}
  </>
);
