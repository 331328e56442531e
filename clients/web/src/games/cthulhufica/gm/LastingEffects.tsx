import { send } from "../../../session";
import { common, words } from "../../../text";
import { Dialog, useFields } from "../../../ui";
import { Effects } from "../assets/Effects";
import { TRAITS } from "../assets/language";
import { type CommandOf, type Effect, assetsOf, fighterOf } from "../battle";
import { CountField, NameField } from "../fields";

const t = words({
  name: ["Left by", "効果の出どころ"],
  hint: [
    "Name an asset, or anything else, to see and replace what it has left on this character.",
    "アセット名などを入力すると、それがこのキャラクターに残している効果を書き換えられます。",
  ],
  uses: ["Uses spent", "使用済みの回数"],
  same: ["Unchanged", "変更しない"],
});

export function LastingEffects({ id, title }: { id: string; title: string }) {
  const lasting = fighterOf(id)?.numbers?.effects ?? [];
  const leftBy = (name?: string) => ({
    name,
    effects: lasting.filter(({ asset }) => asset === name).map(({ effect }): Effect => effect),
  });
  const [{ name, effects, uses }, change] = useFields<ReturnType<typeof leftBy> & { uses?: number }>(() =>
    leftBy(lasting[0]?.asset ?? common("gm")),
  );
  const names = [
    ...new Set([...lasting.flatMap(({ asset }) => asset ?? []), ...assetsOf(id).map((asset) => asset.name)]),
  ];
  // What the GM puts on a character is meant to outlast the moment.
  const setEffects = (next: Effect[]) =>
    change({ effects: next.map((effect) => ({ lasts: "scene", ...effect }) as Effect) });
  return (
    <Dialog
      wide
      title={title}
      submit={common("save")}
      onSubmit={() => send({ kind: "set_effects", character: id, name, effects, uses } as CommandOf<"set_effects">)}
    >
      <small>{t("hint")}</small>
      <div class="columns battle-fields">
        <div class="battle-double">
          <NameField label={t("name")} required among={names} value={name} onChange={(next) => change(leftBy(next))} />
        </div>
        <CountField label={t("uses")} placeholder={t("same")} value={uses} onChange={(uses) => change({ uses })} />
      </div>
      <Effects value={effects} onChange={setEffects} primitives={TRAITS} names={names} />
    </Dialog>
  );
}
