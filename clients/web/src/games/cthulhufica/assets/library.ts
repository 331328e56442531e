/** The assets, ready characters and enemies that come with the server. */
import { BLANK } from "../../../characters/profile";
import { language } from "../../../text";
import { useAnswer } from "../../../ui";
import type { Asset, Profile } from "../battle";

interface Library {
  assets: Asset[];
  characters: Profile[];
  enemies: Profile[];
}

const file = async (name: string) => (await fetch(`/library/cthulhufica/${name}.json`)).text();

/** The pack is written in Japanese. Its glossary gives the English of each key and text. */
async function load(): Promise<Library> {
  const [pack, english] = await Promise.all([file("pack"), language.value === "en" ? file("en") : "{}"]);
  const glossary = new Map<unknown, string>(Object.entries(JSON.parse(english)));
  const translate = (_: string, node: unknown) =>
    node?.constructor === Object
      ? Object.fromEntries(Object.entries(node).map(([key, value]) => [glossary.get(key) ?? key, value]))
      : (glossary.get(node) ?? node);
  const { assets, characters, enemies } = JSON.parse(pack, translate);
  const whole = (profile: object) => ({ ...BLANK, ...profile });
  return { assets, characters: characters.map(whole), enemies: enemies.map(whole) };
}

export const useLibrary = () => useAnswer(load, [language.value]);
