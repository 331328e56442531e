export { language } from "./language";
export { clockTime, dateAndTime, fold, phrase } from "./phrase";
export { common, words } from "./words";
