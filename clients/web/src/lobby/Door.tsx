import { useEffect, useState } from "preact/hooks";
import { games } from "../games/registry";
import type { ReplyOf } from "../protocol";
import { Refused, ask, explain, live, tableId } from "../session";
import { takeSeat } from "../session/live";
import { tokenFor } from "../session/seats";
import { inBrowser } from "../stored";
import { Table } from "../table/Table";
import { words } from "../text";
import { Button, Notice, TextField, closeDialogs, useAnswer } from "../ui";
import { hideSecret, linkedToken } from "./address";
import { Frame, Loading } from "./Frame";

const t = words({
  invited: ["You are invited to", "卓に招待されています"],
  name: ["Your name", "あなたの名前"],
  nameHint: [
    "Your own, not your character's. No account is needed.",
    "キャラクター名ではなく、あなたの呼び名です。登録は要りません。",
  ],
  player: ["Join the table", "参加する"],
  spectator: ["Watch the table", "見学する"],
  shut: ["This link does not open a seat", "このリンクでは卓に入れません"],
  incomplete: [
    "This browser holds no seat at this table, and the end of the link, after the #, is missing.",
    "このブラウザにはこの卓の席がなく、リンクの末尾（#より後ろ）も欠けています。",
  ],
  elsewhere: [
    "Already seated in another browser or app? There, open People, your ⋯, and “Open on another device”.",
    "別のブラウザやアプリで参加済みの方は、そちらの「参加者」で自分の ⋯ から「別の端末で開く」を選んでください。",
  ],
  askGm: ["Ask the GM for a new link.", "GMに新しいリンクをもらってください。"],
});

async function knock(token = tokenFor(tableId, linkedToken)): Promise<{ token: string; door: ReplyOf<"door"> }> {
  if (!token) throw new Error(t("incomplete"));
  try {
    const door = await ask<"door">({ type: "knock", table: tableId, token });
    if (door.name) takeSeat(token);
    return { token, door };
  } catch (error) {
    // The seat that this invite once made is gone, but the invite may still be good.
    if (linkedToken && token !== linkedToken) return knock(linkedToken);
    throw error;
  }
}

const givesAdvice = (refusal: unknown) => refusal instanceof Refused && refusal.code === "bad_token";

/** Finds the seat that the link or this browser holds, asks a newcomer's name, and then shows the table. */
export function Door() {
  const { value, error } = useAnswer(knock, []);
  const refusal = live.unseated.value ?? error;
  const seated = !!live.welcome.value;
  useEffect(() => void (seated && hideSecret()), [seated]);
  useEffect(() => void (refusal && closeDialogs()), [refusal]);
  if (seated && !refusal) return <Table />;
  return (
    <Frame narrow>
      {refusal ? (
        <div class="card stack">
          <h1>{t("shut")}</h1>
          <Notice tone="bad">{explain(refusal)}</Notice>
          {!givesAdvice(refusal) && <p>{t("askGm")}</p>}
          {!linkedToken && !seated && <small>{t("elsewhere")}</small>}
        </div>
      ) : value && !value.door.name ? (
        <NameForm {...value} />
      ) : (
        <Loading />
      )}
    </Frame>
  );
}

function NameForm({ token, door }: { token: string; door: ReplyOf<"door"> }) {
  const [name, setName] = useState(inBrowser.read<string>("name") ?? "");
  const [joining, setJoining] = useState(false);
  useEffect(() => document.querySelector("input")?.focus(), []);
  const join = (event: Event) => {
    event.preventDefault();
    setJoining(true);
    inBrowser.write("name", name.trim());
    takeSeat(token, name.trim());
  };
  return (
    <form class="card stack" onSubmit={join}>
      <div>
        <small>{t("invited")}</small>
        <h1>{door.title}</h1>
        <small>{games[door.ruleset]?.title()}</small>
      </div>
      <TextField label={t("name")} hint={t("nameHint")} value={name} onChange={setName} required />
      <Button type="submit" look="primary" disabled={joining || !name.trim()}>
        {t(door.role === "spectator" ? "spectator" : "player")}
      </Button>
      <small>{t("elsewhere")}</small>
    </form>
  );
}
