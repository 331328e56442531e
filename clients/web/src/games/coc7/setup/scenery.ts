/** Ready-made obstacles and tracks, for a chase that nobody planned. */
import type { Stretch } from "../../../generated/coc7";
import { words } from "../../../text";
import type { Barrier, Hazard, Site } from "../chase";

export const sceneryName = words({
  crowd: ["Crowd", "人混み"],
  mud: ["Mud", "ぬかるみ"],
  stairs: ["Steep stairs", "急な階段"],
  fence: ["Low fence", "低い柵"],
  dark: ["Darkness", "暗がり"],
  stream: ["Stream", "小川"],
  traffic: ["Traffic", "渋滞"],
  bend: ["Sharp bend", "急カーブ"],
  door: ["Locked door", "鍵のかかった扉"],
  wall: ["Brick wall", "レンガ塀"],
  tree: ["Fallen tree", "倒木"],
  roadblock: ["Roadblock", "車止め"],
  open: ["Open ground", "障害なし"],
  town: ["Town", "街なか"],
  woods: ["Woods", "森"],
  house: ["Old house", "屋敷"],
  road: ["Road", "道路"],
});

export const HAZARD: Hazard = {
  name: "",
  skills: ["DEX"],
  driving: [],
  difficulty: "regular",
  damage: "",
  fumble_damage: "",
  collision: "",
  fumble_collision: "",
};
export const BARRIER: Barrier = {
  name: "",
  skills: ["Climb"],
  driving: [],
  difficulty: "regular",
  opened_by: [],
  hp: 0,
};

const HAZARDS = {
  crowd: { skills: ["DEX", "Intimidate"] },
  mud: { skills: ["DEX", "Jump"] },
  stairs: { damage: "1D3", fumble_damage: "1D6" },
  fence: { skills: ["Jump", "Climb"], damage: "1D3" },
  dark: { skills: ["Spot Hidden", "Listen"] },
  stream: { skills: ["Swim", "Jump"] },
  traffic: { skills: ["Dodge"], damage: "1D6" },
  bend: { difficulty: "hard" },
} satisfies Record<string, Partial<Hazard>>;

const BARRIERS = {
  door: { skills: [], opened_by: ["Locksmith", "STR"], hp: 10 },
  wall: { hp: 25 },
  tree: { skills: ["Climb", "Jump"], hp: 50 },
  roadblock: { skills: ["DEX"], driving: ["Drive Auto"], hp: 5 },
} satisfies Record<string, Partial<Barrier>>;

type Obstacle = keyof typeof HAZARDS | keyof typeof BARRIERS;

export const OBSTACLES = [...Object.keys(HAZARDS), ...Object.keys(BARRIERS)] as Obstacle[];

export function obstacleOf(key: Obstacle): Pick<Site, "hazard" | "barrier"> {
  const name = sceneryName(key);
  if (key in HAZARDS) return { hazard: { ...HAZARD, ...HAZARDS[key as keyof typeof HAZARDS], name }, barrier: null };
  return { hazard: null, barrier: { ...BARRIER, ...BARRIERS[key as keyof typeof BARRIERS], name } };
}

/** What stands before each numbered location. */
const TERRAINS = {
  open: {},
  town: { 4: "crowd", 6: "fence", 8: "traffic", 10: "wall" },
  woods: { 4: "mud", 6: "dark", 8: "tree", 10: "stream" },
  house: { 4: "dark", 6: "stairs", 8: "door", 10: "fence" },
  road: { 4: "traffic", 7: "bend", 9: "mud", 11: "roadblock" },
} satisfies Record<string, Record<number, Obstacle>>;

export const TERRAIN_NAMES = Object.keys(TERRAINS) as (keyof typeof TERRAINS)[];

const LENGTH = 11;

/** It has no exit, so the rules run it on to one that suits the starting places. */
export function routeThrough(terrain: keyof typeof TERRAINS): Stretch[] {
  const obstacles: Record<number, Obstacle> = TERRAINS[terrain];
  return Array.from({ length: LENGTH }, (_, index) => obstacles[index + 1]).map((key) => (key ? obstacleOf(key) : {}));
}
