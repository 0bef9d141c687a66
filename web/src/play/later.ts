// What the Play page does without until a first move is made, so that the first move comes sooner.

export { appraiseInBackground } from "../progress/appraisal";
export { default as Ending } from "./Ending.svelte";
export { default as NewGame } from "./NewGame.svelte";
export { default as ThisGame } from "./ThisGame.svelte";
