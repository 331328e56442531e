import { phrase, words } from "../../../text";
import { Dialog, useClose } from "../../../ui";
import { chase, offers } from "../chase";
import { OfferButtons, leadsTo } from "../moves/OfferButtons";
import { obstacleName, placeName, skillName, term } from "../names";

export const siteWords = words({
  skills: ["On foot, roll one of", "徒歩で使える技能"],
  driving: ["Driving, roll one of", "乗り物で使える技能"],
  opened_by: ["Opened for everyone by", "取り除ける技能（全員が通れる）"],
  damage: ["Damage on a failure", "失敗時のダメージ"],
  fumble_damage: ["Damage on a fumble", "ファンブル時のダメージ"],
  collision: ["Build lost by a vehicle", "乗り物が失うビルド"],
  fumble_collision: ["Build lost on a fumble", "ファンブル時に失うビルド"],
  hp: ["HP, if it can be broken", "耐久力（壊せる場合）"],
  hazard: [
    "A failed roll still gets across, but costs 1D3 actions.",
    "失敗しても先へ進めますが、アクションを1D3回失います。",
  ],
  barrier: ["Nobody gets past until they make the roll or break it.", "ロールに成功するか壊すまで、先へ進めません。"],
  clear: ["The way here is clear.", "ここへの道に障害はありません。"],
  exit: ["A runner who gets here has escaped.", "ここに着いた逃走者は逃げ切ります。"],
});

/** What lies on the way into a location, and the moves that lead there. */
export function SiteDetails({ id }: { id: string }) {
  const close = useClose();
  const there = chase.value.track[id];
  if (!there) return <Dialog title={term("location")} />;
  const { hazard, barrier } = there;
  const obstacle = hazard ?? barrier;
  const listed = (skills: string[] = []) => phrase(skills.map((skill) => skillName(skill)));
  const facts = [
    [term(hazard ? "hazard" : "barrier"), obstacleName(there)],
    [term("difficulty"), obstacle && term(obstacle.difficulty)],
    [siteWords("skills"), listed(obstacle?.skills)],
    [siteWords("driving"), listed(obstacle?.driving)],
    [siteWords("opened_by"), listed(barrier?.opened_by)],
    [siteWords("hp"), barrier?.hp],
    ...(["damage", "fumble_damage", "collision", "fumble_collision"] as const).map((key) => [
      siteWords(key),
      hazard?.[key],
    ]),
  ].filter(([, value]) => value);
  return (
    <Dialog title={placeName(there)}>
      {obstacle && <dl class="chase-facts">{facts.map(([label, value]) => [<dt>{label}</dt>, <dd>{value}</dd>])}</dl>}
      <p class="muted">
        {siteWords(hazard ? "hazard" : barrier ? "barrier" : "clear")} {there.exit && siteWords("exit")}
      </p>
      <OfferButtons offers={offers.value.filter((offer) => leadsTo(offer) === id)} onSent={close} />
    </Dialog>
  );
}
