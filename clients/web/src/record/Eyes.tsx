import { live } from "../session";
import { words } from "../text";
import { Select } from "../ui";

const t = words({
  eyes: ["Point of view", "視点"],
  own: ["My view", "自分の視点"],
  of: ["{name}'s view", "{name}の視点"],
});

/** A choice of whose eyes to look through: for the GM, and for anyone once the secrets are open. */
export function Eyes(props: { bare?: boolean; value: string | undefined; onChange(seat: string | undefined): void }) {
  const { seats, secrets_open } = live.view.value!;
  const others = Object.entries(seats).filter(([id]) => id !== live.welcome.value?.seat);
  const choices = others.map(([id, seat]) => [id, t("of", seat)] as const);
  if (!others.length || !(live.isGm.value || secrets_open)) return null;
  return <Select label={t("eyes")} {...props} choices={[[undefined, t("own")], ...choices]} />;
}
