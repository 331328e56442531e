import { useState } from "preact/hooks";
import { send } from "../../../session";
import { common, words } from "../../../text";
import { Dialog, complain } from "../../../ui";
import { type Site, chase } from "../chase";
import { TrackEditor } from "../setup/TrackEditor";

const t = words({ title: ["Edit the track", "コースを編集"] });

/** The track of a running chase. A location is saved on leaving it, and each change is an entry of its own. */
export function LocationDialog({ id }: { id: string }) {
  const { track, first } = chase.value;
  const [chosen, choose] = useState(id);
  const [edits, setEdits] = useState<Partial<Site>>();
  const location = chosen in track ? chosen : first;
  const there = track[location] && { ...track[location], ...edits };
  const save = async () => {
    if (!there || !edits) return;
    const { name, hazard, barrier, exit } = there;
    await send({ kind: "chase.edit_location", location, name, hazard, barrier, exit });
    setEdits(undefined);
  };
  const add = async (fork: boolean) => {
    await save();
    choose((await send({ kind: "chase.add_locations", after: location, route: [{}], fork })).created!);
  };
  const remove = async (onward: boolean) => {
    await send({ kind: "chase.remove_location", location, onward });
    setEdits(undefined);
    choose(there?.previous ?? first);
  };
  return (
    <Dialog wide guarded={!!edits} title={t("title")} submit={common("save")} onSubmit={save}>
      {there && (
        <TrackEditor
          track={{ ...track, [location]: there }}
          first={first}
          chosen={location}
          onChoose={(next) => (edits ? save().then(() => choose(next), complain) : choose(next))}
          onChange={(changed) => setEdits({ ...edits, ...changed })}
          onAdd={add}
          onRemove={remove}
        />
      )}
    </Dialog>
  );
}
