export { language } from "./language";
export { calendarDay, clockTime, dateAndTime, fold, phrase } from "./phrase";
export { common, words } from "./words";
