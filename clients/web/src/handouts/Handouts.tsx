import "./handouts.css";
import { useEffect, useState } from "preact/hooks";
import type { Handout } from "../protocol";
import { characters, directs, live, readOnly, send, tableId, view } from "../session";
import { inBrowser } from "../stored";
import { common, phrase, words } from "../text";
import {
  Badge,
  Button,
  Checkbox,
  Checklist,
  type Choice,
  Dialog,
  Empty,
  Menu,
  MenuItem,
  Select,
  TextArea,
  TextField,
  nameOf,
  openDialog,
  seatAndCast,
  useFields,
} from "../ui";

const t = words({
  emptyForGm: [
    "Write a handout or a secret, and choose who reads it.",
    "ハンドアウトや秘密を書いて、渡す相手を選べます。",
  ],
  empty: [
    "Handouts and secrets that the GM gives you appear here.",
    "GMから渡されたハンドアウトや秘密がここに並びます。",
  ],
  fresh: ["New handout", "ハンドアウト作成"],
  title: ["Title", "タイトル"],
  text: ["Text", "本文"],
  everyone: ["Everyone may read it", "全員に公開する"],
  readers: ["Who may read it", "読める人"],
  holder: ["Whose secret it is", "秘密の持ち主"],
  public: ["Public", "公開"],
  secret: ["Secret", "秘密"],
  secretOf: ["{name}'s secret", "{name}の秘密"],
  readBy: ["Given to {names}", "渡した相手：{names}"],
  unread: ["Not given to anyone yet", "まだ誰にも渡していません"],
  giveTo: ["Give to…", "渡す…"],
  give: ["Give", "渡す"],
});

const readerName = (id: string) => view.value.seats[id]?.name ?? nameOf(id);

/** Seats, with whom they play. A character is offered where no seat stands for it, or if it is a reader already. */
function readerChoices(readers: string[] = []): Choice<string>[] {
  const seats = Object.entries(view.value.seats).filter(([, { role }]) => role !== "gm");
  const cast = characters.value.filter(([id, { npc, owners }]) => readers.includes(id) || (!npc && !owners.length));
  return [...seats.map(([id]) => [id, seatAndCast(id)] as const), ...cast.map(([id, { name }]) => [id, name] as const)];
}

const seen = inBrowser.signal<string[]>(`handouts.${tableId}`, []);
const held = () => Object.keys(live.view.value!.handouts);

export const hasUnreadHandouts = (): boolean => !live.isGm.value && held().some((id) => !seen.value.includes(id));

export function Handouts() {
  const handouts = Object.entries(view.value.handouts);
  useEffect(() => void (readOnly.value || (seen.value = held())), [view.value.handouts]);
  return (
    <>
      {!handouts.length && <Empty icon="note" text={t(directs.value ? "emptyForGm" : "empty")} />}
      {handouts.map(([id, handout]) => (
        <Card key={id} id={id} handout={handout} />
      ))}
      {directs.value && (
        <Button icon="plus" onClick={() => openDialog(<Writer />)}>
          {t("fresh")}
        </Button>
      )}
    </>
  );
}

function Card({ id, handout }: { id: string; handout: Handout }) {
  const { title, text, holder, readers = [] } = handout;
  const read = () =>
    openDialog(
      <Dialog title={title}>
        <p class="prose">{text}</p>
      </Dialog>,
    );
  return (
    <article class="card handout stack tight" aria-label={title}>
      <div class="row nowrap">
        <button type="button" class="grow" onClick={read}>
          <b>{title}</b>
        </button>
        <Badge tone={handout.public ? undefined : "warn"}>{t(handout.public ? "public" : "secret")}</Badge>
        {directs.value && (
          <Menu small label={common("moreFor", { name: title })}>
            {!handout.public && (
              <MenuItem icon="people" onClick={() => openDialog(<Giver id={id} handout={handout} />)}>
                {t("giveTo")}
              </MenuItem>
            )}
            <MenuItem icon="edit" onClick={() => openDialog(<Writer id={id} />)}>
              {common("edit")}
            </MenuItem>
            <MenuItem icon="trash" danger onClick={() => send({ kind: "remove_handout", handout: id })}>
              {common("remove")}
            </MenuItem>
          </Menu>
        )}
      </div>
      {text && (
        <p class="prose" onClick={read}>
          {text}
        </p>
      )}
      {holder && <small>{t("secretOf", { name: nameOf(holder) })}</small>}
      {directs.value && !handout.public && (readers.length > 0 || !holder) && (
        <small>{readers.length ? t("readBy", { names: phrase(readers.map(readerName)) }) : t("unread")}</small>
      )}
    </article>
  );
}

function Writer({ id }: { id?: string }) {
  const was = view.value.handouts[id ?? ""];
  const [draft, change] = useFields({
    title: "",
    text: "",
    holder: null,
    readers: [],
    public: false,
    ...was,
  });
  const holders = characters.value.map(([character, { name }]) => [character, name] as const);
  return (
    <Dialog
      guarded={draft.text !== (was?.text ?? "")}
      title={id ? draft.title : t("fresh")}
      submit={common("save")}
      onSubmit={() => send({ kind: "write_handout", handout: id, ...draft })}
    >
      <TextField label={t("title")} value={draft.title} onChange={(title) => change({ title })} required autofocus />
      <TextArea label={t("text")} rows={7} value={draft.text} onChange={(text) => change({ text })} />
      <Checkbox label={t("everyone")} value={draft.public} onChange={(on) => change({ public: on })} />
      {!draft.public && (
        <Checklist
          label={t("readers")}
          choices={readerChoices(was?.readers)}
          value={draft.readers}
          onChange={(readers) => change({ readers })}
        />
      )}
      <Select<string | null>
        label={t("holder")}
        choices={[[null, common("none")], ...holders]}
        value={draft.holder}
        onChange={(holder) => change({ holder })}
      />
    </Dialog>
  );
}

function Giver({ id, handout }: { id: string; handout: Handout }) {
  const [to, setTo] = useState<string[]>([]);
  const choices = readerChoices().filter(([reader]) => !handout.readers?.includes(reader));
  return (
    <Dialog
      title={handout.title}
      submit={t("give")}
      disabled={!to.length}
      onSubmit={() => send({ kind: "give_handout", handout: id, to })}
    >
      <Checklist label={t("readers")} choices={choices} value={to} onChange={setTo} />
    </Dialog>
  );
}
