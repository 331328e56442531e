import { useState } from "preact/hooks";
import { addCommand } from "../../../characters/profile";
import { characters, send } from "../../../session";
import { common, words } from "../../../text";
import { Button, Checkbox, Dialog, Select, openDialog, useFields } from "../../../ui";
import { type Point, type Profile, fighterOf, named, table } from "../battle";
import { ReadyPicker, renamed } from "../sheet/Ready";
import { Position } from "./Position";

const t = words({
  who: ["Who", "キャラクター"],
  library: ["From the library", "ライブラリから"],
  later: ["Enter at the next setup process, beside that side", "次のセットアップで、その陣営のそばに乱入する"],
  nobody: [
    "Everyone at the table is fighting. Take someone from the library.",
    "卓の全員が戦闘中です。ライブラリから追加できます。",
  ],
});

/** Beside the first fighter of its own kind, PC or NPC. */
function usualPost(npc: boolean): { side?: string; at: Point } {
  const fighters = Object.entries(table.value.scene?.fighters ?? {});
  const { side, at = { x: 0 } } = fighters.find(([id]) => table.value.characters[id]?.npc === npc)?.[1] ?? {};
  return { side, at };
}

export function AddFighter({ title }: { title: string }) {
  const idle = characters.value.filter(([id]) => !fighterOf(id) && !table.value.rules.departed.includes(id));
  const choose = (character = "") => ({ character, ...usualPost(table.value.characters[character]?.npc ?? true) });
  const [post, change] = useFields(() => choose(idle[0]?.[0]));
  const [later, setLater] = useState(false);
  const recruit = async (profile: Profile) => {
    const { created } = await send(addCommand(renamed(profile)));
    change(choose(created!));
  };
  const library = (
    <Button icon="list" onClick={() => openDialog(<ReadyPicker enemiesFirst onPick={recruit} />)}>
      {t("library")}
    </Button>
  );
  return (
    <Dialog
      title={title}
      submit={common("add")}
      disabled={!post.character}
      actions={library}
      onSubmit={() =>
        send(later ? { kind: "intrude", character: post.character, side: post.side } : { kind: "add_fighter", ...post })
      }
    >
      {idle.length ? (
        <>
          <Select
            label={t("who")}
            value={post.character}
            choices={named(idle.map(([id]) => id))}
            onChange={(id) => change(choose(id))}
          />
          <Position key={post.character} value={post} onChange={change} />
          <Checkbox label={t("later")} value={later} onChange={setLater} />
        </>
      ) : (
        <p class="muted">{t("nobody")}</p>
      )}
    </Dialog>
  );
}
