import { batch, signal } from "@preact/signals";
import { inBrowser } from "../stored";

export type Language = "en" | "ja";

const preferred = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";

export const language = signal<Language>(inBrowser.read("language") ?? preferred);
/** The server's wordings: narration, labels and errors. */
export const catalogue = signal<Record<string, string>>({});

language.subscribe((now) => (document.documentElement.lang = now));

export async function loadLanguage(next: Language): Promise<void> {
  const wordings = await (await fetch(`/catalogue/${next}.json`)).json();
  batch(() => {
    catalogue.value = wordings;
    language.value = next;
  });
}

export async function chooseLanguage(next: Language): Promise<void> {
  await loadLanguage(next);
  inBrowser.write("language", next);
}
