import "./setup.css";
import { useRef } from "preact/hooks";
import { common, words } from "../../../text";
import { Button, Checkbox, Menu, MenuItem, Segmented, Select, TextField } from "../../../ui";
import { type Barrier, type Hazard, type Site, type Track, options, table } from "../chase";
import { Amount, Count, DifficultySelect, type Part, SkillList, binder, onEnter } from "../fields";
import { said, term } from "../names";
import { siteWords } from "../track/SiteDetails";
import { TrackMap } from "../track/TrackMap";
import { BARRIER, HAZARD, OBSTACLES, obstacleOf, sceneryName } from "./scenery";

const t = words({
  place: ["Name of the location", "場所の名前"],
  placeHint: ["Name it; Enter goes on to the next", "場所の名前（Enterで次へ）"],
  add: ["Add one after", "次に追加"],
  fork: ["Fork here", "ここで分岐"],
  removeOne: ["Remove this location", "この場所を削除"],
  removeOnward: ["Remove it and all beyond", "ここから先をすべて削除"],
  onTheWay: ["On the way here", "ここへ来る途中の障害"],
  ready: ["Ready-made", "よくある障害"],
  choose: ["Choose…", "選ぶ…"],
  obstacle: ["Name of the obstacle", "障害の名前"],
  byDifficulty: ["By difficulty", "難易度に応じる"],
});

interface Props {
  track: Track;
  first: string;
  chosen: string;
  onChoose(id: string): unknown;
  onChange(changes: Partial<Site>): void;
  onAdd(fork: boolean): unknown;
  onRemove(onward: boolean): unknown;
}

const MOST_BRANCHES = 4;

/** The map, and under it the chosen location. It serves before a chase and during one. */
export function TrackEditor({ track, first, chosen, onChoose, onChange, onAdd, onRemove }: Props) {
  const box = useRef<HTMLDivElement>(null);
  const there = track[chosen]!;
  const bind = binder<Site>({ value: there, onChange });
  const goOn = onEnter(() => (there.next[0] ? onChoose(there.next[0]) : onAdd(false)));
  const forks = options.value.routes && there.next.length > 0 && there.next.length < MOST_BRANCHES;
  return (
    <div class="chase-course">
      <TrackMap
        {...{ track, first, box }}
        follow={chosen}
        mark={({ id }) => id === chosen && "chosen"}
        onPick={({ id }) => onChoose(id)}
      />
      <div class="chase-site stack">
        <div class="row">
          <b class="grow">{said("location", { number: there.number })}</b>
          <Button small icon="plus" onClick={() => onAdd(false)}>
            {t("add")}
          </Button>
          {forks && (
            <Button small onClick={() => onAdd(true)}>
              {t("fork")}
            </Button>
          )}
          {there.previous && (
            <Menu small icon="trash" label={common("remove")}>
              <MenuItem danger onClick={() => onRemove(false)}>
                {t("removeOne")}
              </MenuItem>
              {there.next.length > 0 && (
                <MenuItem danger onClick={() => onRemove(true)}>
                  {t("removeOnward")}
                </MenuItem>
              )}
            </Menu>
          )}
        </div>
        <div class="row nowrap">
          <div class="grow" onKeyDown={goOn}>
            <TextField bare {...bind("name", t("place"))} placeholder={t("placeHint")} />
          </div>
          {there.previous && <Checkbox {...bind("exit", term("exit"))} />}
        </div>
        {there.previous && <ObstacleFields value={there} onChange={onChange} />}
      </div>
    </div>
  );
}

function ObstacleFields({ value: { hazard, barrier }, onChange }: Part<Site>) {
  const name = (hazard ?? barrier)?.name ?? "";
  const kinds = { none: {}, hazard: { hazard: { ...HAZARD, name } }, barrier: { barrier: { ...BARRIER, name } } };
  return (
    <>
      <div class="row chase-inline">
        <Segmented<keyof typeof kinds>
          label={t("onTheWay")}
          value={hazard ? "hazard" : barrier ? "barrier" : "none"}
          choices={[
            ["none", common("none")],
            ["hazard", term("hazard")],
            ["barrier", term("barrier")],
          ]}
          onChange={(kind) => onChange({ hazard: null, barrier: null, ...kinds[kind] })}
        />
        <Select
          label={t("ready")}
          value={OBSTACLES.find((key) => sceneryName(key) === name)}
          choices={[[undefined, t("choose")], ...OBSTACLES.map((key) => [key, sceneryName(key)] as const)]}
          onChange={(key) => key && onChange(obstacleOf(key))}
        />
      </div>
      {hazard && (
        <HazardFields value={hazard} onChange={(changed) => onChange({ hazard: { ...hazard, ...changed } })} />
      )}
      {barrier && (
        <BarrierFields value={barrier} onChange={(changed) => onChange({ barrier: { ...barrier, ...changed } })} />
      )}
    </>
  );
}

function HazardFields(part: Part<Hazard>) {
  const bind = binder(part);
  return (
    <>
      <div class="columns chase-fields">
        <TextField {...bind("name", t("obstacle"))} />
        <DifficultySelect {...bind("difficulty", term("difficulty"))} />
        <Amount {...bind("damage", siteWords("damage"))} placeholder={common("none")} />
        <Amount
          {...bind("fumble_damage", siteWords("fumble_damage"))}
          placeholder={part.value.damage || common("none")}
        />
        <Amount {...bind("collision", siteWords("collision"))} placeholder={t("byDifficulty")} />
        <Amount
          {...bind("fumble_collision", siteWords("fumble_collision"))}
          placeholder={part.value.collision || t("byDifficulty")}
        />
      </div>
      <div class="columns chase-ways-past">
        <SkillList {...bind("skills", siteWords("skills"))} />
        <SkillList {...bind("driving", siteWords("driving"))} />
      </div>
    </>
  );
}

function BarrierFields(part: Part<Barrier>) {
  const bind = binder(part);
  return (
    <>
      <div class="columns chase-fields">
        <TextField {...bind("name", t("obstacle"))} />
        <DifficultySelect {...bind("difficulty", term("difficulty"))} />
        <Count {...bind("hp", siteWords("hp"))} max={999} />
      </div>
      <small>
        {Object.entries(table.value.rules.barriers)
          .map(([name, hp]) => `${said(`barrier.${name}`)} ${hp}`)
          .join(" · ")}
      </small>
      <div class="columns chase-ways-past">
        {(["skills", "opened_by", "driving"] as const).map((key) => (
          <SkillList key={key} {...bind(key, siteWords(key))} />
        ))}
      </div>
    </>
  );
}
