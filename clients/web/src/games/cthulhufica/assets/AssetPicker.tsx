import { useState } from "preact/hooks";
import { explain } from "../../../session";
import { fold, words } from "../../../text";
import { Dialog, Notice, TextField } from "../../../ui";
import type { Asset, Timing } from "../battle";
import { MaybeSelect, toggled } from "../fields";
import { TIMINGS, choicesOf, term } from "../terms";
import { AssetText } from "./AssetText";
import { effectsText, headerOf } from "./describe";
import { useLibrary } from "./library";

const t = words({
  title: ["Asset library", "アセットのライブラリ"],
  find: ["Find by name, skill or effect", "名前・技能・効果で探す"],
  any: ["Any timing", "すべてのタイミング"],
  add: ["Add ({count})", "追加（{count}）"],
  nothing: ["No asset matches.", "該当するアセットはありません。"],
});

export function AssetPicker({ owned, onPick }: { owned: string[]; onPick(assets: Asset[]): void }) {
  const { value: library, error } = useLibrary();
  const [sought, setSought] = useState("");
  const [timing, setTiming] = useState<Timing>();
  const [picked, setPicked] = useState<Asset[]>([]);
  const found = library?.assets.filter(
    (asset) =>
      !owned.includes(asset.name) &&
      (!timing || asset.timing?.includes(timing)) &&
      fold([asset.name, headerOf(asset), effectsText(asset), asset.text].join()).includes(fold(sought.trim())),
  );
  return (
    <Dialog
      wide
      title={t("title")}
      submit={t("add", { count: picked.length })}
      disabled={!picked.length}
      onSubmit={() => onPick(picked)}
    >
      <div class="row nowrap">
        <div class="grow">
          <TextField bare label={t("find")} placeholder={t("find")} value={sought} onChange={setSought} />
        </div>
        <MaybeSelect
          bare
          label={term("timing")}
          none={t("any")}
          value={timing}
          onChange={setTiming}
          choices={choicesOf(TIMINGS)}
        />
      </div>
      {!!error && <Notice tone="bad">{explain(error)}</Notice>}
      {found?.length === 0 && <p class="muted">{t("nothing")}</p>}
      <div class="battle-cards">
        {found?.map((asset) => (
          <label key={asset.name} class="battle-card">
            <input
              type="checkbox"
              checked={picked.includes(asset)}
              onChange={() => setPicked(toggled(picked, asset))}
            />
            <AssetText asset={asset} />
          </label>
        ))}
      </div>
    </Dialog>
  );
}
