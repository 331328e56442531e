/** The Keeper's hand: a piece is dragged to any location, by mouse or by finger. */
import { signal } from "@preact/signals";

/** The location under the piece that is being dragged. */
export const dropTarget = signal<string | undefined>(undefined);

const SLACK = 6;
const EDGE = 36;
const SCROLL_STEP = 9;

/** Follows a press on `piece`. One that does not move is left to be a click. */
export function drag(press: PointerEvent, piece: HTMLElement, drop: (at: string) => Promise<unknown>): void {
  if (press.button) return;
  const box = piece.closest(".chase-track")!;
  const [left, top] = [box.scrollLeft, box.scrollTop];
  const held = new AbortController();
  let pointer = press;
  let moving = false;

  const follow = () => {
    if (held.signal.aborted) return;
    const { x, y } = pointer;
    const edges = box.getBoundingClientRect();
    const push = (at: number, least: number, most: number) => SCROLL_STEP * (+(at > most) - +(at < least));
    const [across, down] = [push(x, edges.left + EDGE, edges.right - EDGE), push(y, edges.top, edges.bottom)];
    box.scrollBy({ left: across, top: down, behavior: "instant" });
    piece.style.translate = `${x - press.x + box.scrollLeft - left}px ${y - press.y + box.scrollTop - top}px`;
    dropTarget.value = locationAt(pointer, piece);
    requestAnimationFrame(follow);
  };
  const move = (event: PointerEvent) => {
    pointer = event;
    if (moving || Math.hypot(event.x - press.x, event.y - press.y) < SLACK) return;
    moving = true;
    piece.setPointerCapture(event.pointerId);
    piece.dataset.held = "";
    follow();
  };
  const letGo = async (event: PointerEvent) => {
    held.abort();
    const at = moving && event.type === "pointerup" && locationAt(event, piece);
    dropTarget.value = undefined;
    // The click that ends a drag comes before any timer, and finds the piece still held.
    await Promise.all([at && drop(at), new Promise((resolve) => setTimeout(resolve))]);
    piece.style.translate = "";
    delete piece.dataset.held;
  };
  addEventListener("pointermove", move, held);
  addEventListener("pointerup", letGo, held);
  addEventListener("pointercancel", letGo, held);
}

function locationAt({ x, y }: PointerEvent, piece: HTMLElement): string | undefined {
  const under = document.elementsFromPoint(x, y).filter((element) => !piece.contains(element));
  return under.find((element) => element.hasAttribute("data-location"))?.getAttribute("data-location") ?? undefined;
}
