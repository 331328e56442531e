import { useEffect, useState } from "preact/hooks";
import type { ReplyOf } from "../protocol";
import { ask } from "../session";
import { words } from "../text";
import { complain } from "../ui";

const t = words({ scene: ["Scene", "シーン"] });

export type Landmark = ReplyOf<"outline">["landmarks"][number];

export const sceneTitle = (scene: Landmark, index: number): string => `${index + 1}. ${scene.scene || t("scene")}`;
export const startsScene = (landmark: Landmark): boolean => landmark.scene !== null;

/** Where scenes and rounds start. A long table's arrive a stretch at a time. */
export function useOutline(until: number, corrected: boolean): { landmarks: Landmark[]; whole: boolean } {
  const [outline, setOutline] = useState({ landmarks: [] as Landmark[], whole: false });
  useEffect(() => {
    let wanted = true;
    const read = async (after: number, earlier: Landmark[]): Promise<void> => {
      const page = await ask<"outline">({ type: "outline", after, until, corrected });
      if (!wanted) return;
      const landmarks = [...earlier, ...page.landmarks];
      setOutline({ landmarks, whole: page.after === null });
      if (page.after !== null) await read(page.after, landmarks);
    };
    read(0, []).catch(complain);
    return () => void (wanted = false);
  }, [until, corrected]);
  return outline;
}
