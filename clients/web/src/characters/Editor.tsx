import { game } from "../games/registry";
import type { Profile } from "../protocol";
import { directs, send, uploadPicture, view } from "../session";
import { common, words } from "../text";
import {
  Avatar,
  Button,
  Checkbox,
  Dialog,
  Field,
  FileButton,
  PICTURE_TYPES,
  TextArea,
  TextField,
  colorOf,
  freeColor,
  openDialog,
  useFields,
} from "../ui";
import { BLANK, addCommand, editCommand, profileOf } from "./profile";

const t = words({
  fresh: ["New character", "新しいキャラクター"],
  editing: ["Edit {name}", "{name}を編集"],
  portrait: ["Portrait", "立ち絵"],
  noPortrait: ["Remove the portrait", "立ち絵を外す"],
  color: ["Colour", "色"],
  npc: ["NPC", "NPC"],
  masked: ["Hide its numbers", "数値を伏せる"],
  hidden: ["Hide it altogether", "存在を隠す"],
  palette: ["Chat palette", "チャットパレット"],
  paletteHint: ["One entry a line. They are offered as you type.", "1行に1つ。チャットの入力中に候補として出ます。"],
  memo: ["Notes", "メモ"],
});

export function newCharacter(): void {
  const initial = { ...BLANK, color: freeColor(), ...game.value.blank() };
  openDialog(<Editor title={t("fresh")} initial={initial} onSave={(profile) => send(addCommand(profile))} />);
}

export function editCharacter(id: string): void {
  const was = profileOf(view.value.characters[id]!);
  openDialog(<Editor initial={was} onSave={(now) => send(editCommand(id, was, now))} />);
}

interface Props {
  title?: string;
  initial: Profile;
  onSave(profile: Profile): unknown;
}

export function Editor({ initial, title = t("editing", initial), onSave }: Props) {
  const [profile, change] = useFields(initial);
  const { SheetEditor } = game.value;
  const setPortrait = async (file: File) => change({ portrait: await uploadPicture(file) });
  return (
    <Dialog
      wide
      guarded={profile !== initial}
      title={title}
      submit={common("save")}
      onSubmit={() => onSave({ ...profile, name: profile.name.trim() })}
    >
      <div class="row identity">
        <Avatar of={profile} size="large" />
        <TextField
          label={common("name")}
          value={profile.name}
          onChange={(name) => change({ name })}
          required
          autofocus
        />
        <Field label={t("color")}>
          <input
            type="color"
            value={colorOf(profile)}
            onInput={(event) => change({ color: event.currentTarget.value })}
          />
        </Field>
        <FileButton icon="image" accept={PICTURE_TYPES} onFile={setPortrait}>
          {t("portrait")}
        </FileButton>
        {profile.portrait && <Button icon="trash" label={t("noPortrait")} onClick={() => change({ portrait: "" })} />}
      </div>
      {directs.value && (
        <div class="checklist">
          {(["npc", "masked", "hidden"] as const).map((flag) => (
            <Checkbox label={t(flag)} value={profile[flag]} onChange={(on) => change({ [flag]: on })} />
          ))}
        </div>
      )}
      <SheetEditor profile={profile} onChange={change} />
      <div class="columns writings">
        <TextArea
          label={t("palette")}
          hint={t("paletteHint")}
          value={profile.palette}
          onChange={(palette) => change({ palette })}
        />
        <TextArea label={t("memo")} value={profile.memo} onChange={(memo) => change({ memo })} />
      </div>
    </Dialog>
  );
}
