/** Pieces that suit any game, for a game's own folder to build on. */
import "./generic.css";

export * from "./Moves";
export * from "./Sheet";
export * from "./SheetEditor";
