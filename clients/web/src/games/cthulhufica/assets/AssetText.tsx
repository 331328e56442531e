import "./assets.css";
import { words } from "../../../text";
import { Badge } from "../../../ui";
import type { Asset, Fighter } from "../battle";
import { assetName, term } from "../terms";
import { effectsText, headerOf } from "./describe";

const t = words({
  left: ["{count} left", "残り{count}回"],
  stowed: ["Not equipped", "未装備"],
});

interface Props {
  asset: Asset;
  /** How it stands in the running battle. */
  now?: NonNullable<Fighter["numbers"]>["assets"][string];
  /** Leaves out the text that is only for reading. */
  brief?: boolean;
}

export function AssetText({ asset, now, brief }: Props) {
  const cost = String(now?.cost ?? asset.cost ?? 0);
  return (
    <span class="battle-asset">
      <span class="row">
        <b>{assetName(asset.name)}</b>
        {asset.kind !== "item" && <small>Lv{now?.level ?? asset.level ?? 1}</small>}
        {cost !== "0" && <Badge>{`${term("cost")} ${cost}`}</Badge>}
        {now?.uses_left != null && (
          <Badge tone={now.uses_left ? "accent" : "warn"}>{t("left", { count: now.uses_left })}</Badge>
        )}
        {(now ?? asset).equipped === false && <Badge tone="warn">{t("stowed")}</Badge>}
      </span>
      <small>{headerOf(asset)}</small>
      <span>{effectsText(asset)}</span>
      {!brief && asset.text && <small class="prose">{asset.text}</small>}
    </span>
  );
}
