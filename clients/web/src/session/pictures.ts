import { type Signal, signal } from "@preact/signals";
import { words } from "../text/words";
import { ask } from "./link";
import { Refused } from "./refused";
import { substitute } from "./shown";

const MEGABYTES = 8;

const t = words({ tooLarge: ["A picture is at most {limit} MB.", "画像は{limit}MBまでです。"] });

const urls = new Map<string, Signal<string | undefined>>();

/** The picture's blob URL. A component that reads it is drawn again when it arrives. */
export function pictureUrl(picture: string): string | undefined {
  if (picture && !urls.has(picture)) {
    const url = signal<string | undefined>(undefined);
    urls.set(picture, url);
    ask<"picture">({ type: "picture", picture, seq: substitute.peek()?.seq }).then(
      ({ data, media }) => (url.value = URL.createObjectURL(new Blob([data.slice()], { type: media }))),
      // It may come into this seat's view later.
      () => urls.delete(picture),
    );
  }
  return urls.get(picture)?.value;
}

/** Resolves with the id to use as a `portrait` or a background. */
export async function uploadPicture(file: Blob): Promise<string> {
  if (file.size > MEGABYTES << 20) throw new Refused("upload_too_large", t("tooLarge", { limit: MEGABYTES }));
  const { picture } = await ask<"uploaded">({ type: "upload", data: new Uint8Array(await file.arrayBuffer()) });
  // The server gives out only the pictures in a view, and this one is in none yet.
  if (!urls.has(picture)) urls.set(picture, signal(URL.createObjectURL(file)));
  return picture;
}
