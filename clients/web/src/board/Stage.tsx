import { useRef, useState } from "preact/hooks";
import { openSheet } from "../characters/Sheet";
import type { Character } from "../protocol";
import { characters, controls, directs, pictureUrl, send, uploadPicture, view } from "../session";
import { words } from "../text";
import { Avatar, Button, CharacterChip, FileButton, PICTURE_TYPES, classes, complain } from "../ui";
import { Caption } from "./Caption";

const t = words({
  background: ["Background", "背景画像"],
  clear: ["Remove the background", "背景を外す"],
  place: ["Put on the board", "盤面に置く"],
  placeNamed: ["Put {name} on the board", "{name}を盤面に置く"],
  howToMove: [
    "Drag, or use the arrow keys. Drag off the edge to take it away.",
    "ドラッグか矢印キーで動かせます。外へドラッグすると片付けます。",
  ],
  empty: [
    "No scene is running. Talk, roll, and move your tokens here.",
    "シーンは進行していません。会話やダイス、コマの移動は自由にできます。",
  ],
});

type Spot = NonNullable<Character["token"]>;

const WHOLE = 1000;
const KEY_STEP = 25;
const DRAG_PIXELS = 4;

const place = (character: string, at: Spot | null) => send({ kind: "place_token", character, at });
const within = (value: number) => Math.round(Math.max(0, Math.min(WHOLE, value)));
const setBackground = (picture: string) => send({ kind: "set_background", picture });
const uploadBackground = (file: File) => uploadPicture(file).then(setBackground);

function dropPicture(event: DragEvent): void {
  const file = event.dataTransfer?.files[0];
  if (!directs.value || !file?.type.startsWith("image/")) return;
  event.preventDefault();
  uploadBackground(file).catch(complain);
}

/** The background and the tokens on it, between scenes. */
export function Stage() {
  const { background } = view.value;
  const url = pictureUrl(background);
  const placed = characters.value.filter(([, { token }]) => token);
  const benched = characters.value.filter(([id, { token }]) => !token && controls(id));
  const nextSpot = { x: 200 + (placed.length % 5) * 150, y: 350 + (Math.floor(placed.length / 5) % 3) * 220 };
  const [ratio, setRatio] = useState(16 / 9);
  const measure = ({ naturalWidth, naturalHeight }: HTMLImageElement) => setRatio(naturalWidth / naturalHeight);
  return (
    <>
      <div class={classes("stage", !url && "bare")} style={{ "--ratio": url ? ratio : 16 / 9 }} onDrop={dropPicture}>
        {url && <img src={url} alt="" draggable={false} onLoad={(event) => measure(event.currentTarget)} />}
        {!url && !placed.length && <p>{t("empty")}</p>}
        {placed.map(([id, character]) => (
          <Token key={id} id={id} character={character} />
        ))}
        <Caption />
      </div>
      <div class="row">
        {benched.length > 0 && <small>{t("place")}</small>}
        {benched.map(([id, { name }]) => (
          <Button key={id} small label={t("placeNamed", { name })} onClick={() => place(id, nextSpot)}>
            <CharacterChip id={id} />
          </Button>
        ))}
        {directs.value && (
          <div class="row stage-tools">
            <FileButton small icon="image" accept={PICTURE_TYPES} onFile={uploadBackground}>
              {t("background")}
            </FileButton>
            {background && <Button small icon="trash" label={t("clear")} onClick={() => setBackground("")} />}
          </div>
        )}
      </div>
    </>
  );
}

function Token({ id, character }: { id: string; character: Character }) {
  const [held, setHeld] = useState<Spot>();
  const grip = useRef<{ x: number; y: number; moved: boolean } | undefined>(undefined);
  const at = held ?? character.token!;
  const movable = controls(id);
  const drop = (spot: Spot | null) => place(id, spot).finally(() => setHeld(undefined));
  const spotOf = (event: PointerEvent): Spot => {
    const { width, height } = (event.currentTarget as Element).parentElement!.getBoundingClientRect();
    const { x, y } = character.token!;
    return {
      x: x + ((event.x - grip.current!.x) / width) * WHOLE,
      y: y + ((event.y - grip.current!.y) / height) * WHOLE,
    };
  };
  const take = (event: PointerEvent) => {
    grip.current = { x: event.x, y: event.y, moved: false };
    if (movable) (event.currentTarget as Element).setPointerCapture(event.pointerId);
  };
  const drag = (event: PointerEvent) => {
    if (!grip.current || !(event.currentTarget as Element).hasPointerCapture(event.pointerId)) return;
    grip.current.moved ||= Math.hypot(event.x - grip.current.x, event.y - grip.current.y) > DRAG_PIXELS;
    if (grip.current.moved) setHeld(spotOf(event));
  };
  const release = (event: PointerEvent) => {
    if (!grip.current?.moved) return;
    const { x, y } = spotOf(event);
    const outside = Math.max(Math.abs(x - within(x)), Math.abs(y - within(y))) > 2 * KEY_STEP;
    void drop(outside ? null : { x: within(x), y: within(y) });
  };
  const click = () => {
    if (!grip.current?.moved) openSheet(id);
    grip.current = undefined;
  };
  const nudge = (event: KeyboardEvent) => {
    if (movable && event.key === "Delete") return void drop(null);
    const [x, y] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
    if (!movable || x === undefined || y === undefined) return;
    event.preventDefault();
    setHeld({ x: within(at.x + x * KEY_STEP), y: within(at.y + y * KEY_STEP) });
  };
  return (
    <button
      type="button"
      class={classes("token", movable && "movable", held && "held", character.hidden && "unrevealed")}
      style={{ left: `${at.x / 10}%`, top: `${at.y / 10}%` }}
      title={movable ? t("howToMove") : undefined}
      onPointerDown={take}
      onPointerMove={drag}
      onPointerUp={release}
      onPointerCancel={() => setHeld(undefined)}
      onClick={click}
      onKeyDown={nudge}
      onKeyUp={(event) => held && event.key.startsWith("Arrow") && drop(held)}
    >
      <Avatar of={character} />
      <span class="clip">{character.name}</span>
    </button>
  );
}
