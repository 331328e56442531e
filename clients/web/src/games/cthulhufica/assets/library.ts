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

const shelf = async (name: string) => (await fetch(`/library/cthulhufica/${name}.json`)).json();

async function load(): Promise<Library> {
  const [assets, characters, enemies] = await Promise.all(["assets", "characters", "enemies"].map(shelf));
  const whole = (profile: object) => ({ ...BLANK, ...profile });
  return { assets, characters: characters.map(whole), enemies: enemies.map(whole) };
}

export const useLibrary = () => useAnswer(load, [language.value]);
