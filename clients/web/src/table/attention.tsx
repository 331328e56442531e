/** Reaches a user who is looking at another tab, or who does not look at all. */
import { computed, effect } from "@preact/signals";
import { lineText } from "../chat/LineView";
import { directs, live, myWaits, readOnly, view } from "../session";
import { inBrowser } from "../stored";
import { phrase, words } from "../text";
import { nameOf, toast } from "../ui";

const t = words({ call: ["● Your move", "● あなたの番"] });

export const chimes = inBrowser.signal("chimes", true);

/** What this seat is needed for, in words. */
const call = computed(() => {
  if (readOnly.value) return "";
  const waits = myWaits.value.map(({ character, what }) => [character && nameOf(character), phrase(what)].join(" "));
  const takebacks = directs.value ? Object.keys(view.value.takebacks).map((id) => view.value.seats[id]?.name) : [];
  return [...waits, ...takebacks].join("\n");
});

export function callForAttention(): () => void {
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]")!;
  const stopTitle = effect(() => {
    document.title = [call.value && t("call"), view.value.title, "卓録"].filter(Boolean).join(" · ");
    icon.href = call.value ? "/static/icon-call.svg" : "/static/icon.svg";
  });
  const stopChime = call.subscribe((now) => {
    if (now && chimes.value && !document.hasFocus()) chime();
    if (now && document.querySelector("dialog[open]")) toast(`${t("call")} · ${now}`);
  });
  return () => (stopTitle(), stopChime());
}

let audio: AudioContext | undefined;

function chime(): void {
  if (!navigator.userActivation.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [index, frequency] of [660, 880].entries()) {
    const start = audio.currentTime + index * 0.14;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.12, start).exponentialRampToValueAtTime(0.001, start + 0.6);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.6);
  }
}

/** The log itself is not a live region: paging it would read out every old line. */
export const Announcer = () => (
  <div class="unseen" aria-live="polite">
    {live.news.value.map((line) => (
      <p key={line.id}>{lineText(line)}</p>
    ))}
  </div>
);
