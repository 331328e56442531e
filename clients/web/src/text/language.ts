import { batch, signal } from "@preact/signals";
import { inBrowser } from "../stored";

export type Language = "en" | "ja";

const RETRY_MS = 1_000;

const preferred = navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith("ja") ? "ja" : "en";

export const language = signal<Language>(inBrowser.read("language") ?? preferred);
/** The server's wordings: narration, labels and errors. */
export const catalogue = signal<Record<string, string>>({});

language.subscribe((now) => (document.documentElement.lang = now));

async function loadLanguage(next: Language): Promise<void> {
  const wordings = await (await fetch(`/catalogue/${next}.json`)).json();
  batch(() => {
    catalogue.value = wordings;
    language.value = next;
  });
}

/** Nothing can be drawn without it, so a failed fetch is tried again. */
export const loadFirstLanguage = (): Promise<void> =>
  loadLanguage(language.value).catch(() => new Promise((retry) => setTimeout(retry, RETRY_MS)).then(loadFirstLanguage));

export async function chooseLanguage(next: Language): Promise<void> {
  await loadLanguage(next);
  inBrowser.write("language", next);
}
