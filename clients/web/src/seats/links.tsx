import { linkTo, live, send } from "../session";
import { words } from "../text";
import { Button, CopyField, Dialog, Notice, confirmFirst, openDialog } from "../ui";

const t = words({
  invite: ["Invite to the table", "卓に招待する"],
  howTo: [
    "Send a link to your group. One link serves everyone, and asks only for a name.",
    "リンクを仲間に送ってください。全員が同じリンクから、名前を入れるだけで参加できます。",
  ],
  player: ["For players", "プレイヤー用"],
  spectator: ["For spectators", "見学者用"],
  elsewhere: [
    "The host's key has changed, so the invite links cannot be shown. Replace them with new ones.",
    "ホストのキーが変わったため、招待リンクを表示できません。リンクを作り直してください。",
  ],
  replace: ["Replace the links", "リンクを作り直す"],
  replacing: [
    "The old invites stop working. Those who have joined keep their seats.",
    "以前の招待リンクは使えなくなります。参加済みの人の席はそのままです。",
  ],
  loopback: [
    "This link works only on this computer. For others to join, start the server with --public-url; the README shows how to host from home.",
    "このリンクはこのパソコンでしか開けません。ほかの人を招くには、サーバーを --public-url 付きで起動してください。自宅から公開する方法はREADMEにあります。",
  ],
  seatLink: ["Link to {name}'s seat", "{name}の席のリンク"],
  link: ["Link", "リンク"],
  keepSecret: [
    "Whoever opens this link sits as {name}. Do not post it in a group.",
    "このリンクを開くと{name}として入室できます。ほかの人には見せないでください。",
  ],
  reissue: ["Reissue the link", "リンクを再発行"],
  reissuing: [
    "{name}'s old link stops working, on every device.",
    "{name}の以前のリンクは、どの端末でも使えなくなります。",
  ],
});

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

const LoopbackWarning = () =>
  LOOPBACK.test(new URL(linkTo("")).hostname) ? <Notice tone="warn">{t("loopback")}</Notice> : null;

export function Invite() {
  const { invites } = live.welcome.value!;
  const replace = () => send({ kind: "replace_invites" });
  const replacer = (
    <Button look="quiet" icon="undo" onClick={() => confirmFirst(t("replace"), t("replacing"), t("replace"), replace)}>
      {t("replace")}
    </Button>
  );
  return (
    <Dialog title={t("invite")} actions={replacer}>
      <p>{t(invites ? "howTo" : "elsewhere")}</p>
      {invites && <CopyField label={t("player")} value={linkTo(invites.player)} />}
      {invites && <CopyField label={t("spectator")} value={linkTo(invites.spectator)} />}
      <LoopbackWarning />
    </Dialog>
  );
}

export const showSeatLink = (name: string, token = live.welcome.value!.token): void =>
  openDialog(
    <Dialog title={t("seatLink", { name })}>
      <p>{t("keepSecret", { name })}</p>
      <CopyField label={t("link")} value={linkTo(token)} />
      <LoopbackWarning />
    </Dialog>,
  );

export const reissueLink = (seat: string, name: string): void =>
  confirmFirst(t("reissue"), t("reissuing", { name }), t("reissue"), async () =>
    showSeatLink(name, (await send({ kind: "reissue_link", seat })).token!),
  );
