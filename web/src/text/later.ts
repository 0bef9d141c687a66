// The whole catalogue. Code that the first screen does not need imports this in place of `index.ts`.

import { addEnglish, catalogue } from "./catalogue.svelte";
import { first } from "./en/first";
import { later, laterMessages } from "./en/later";

addEnglish({ ...later, messages: { ...first.messages, ...laterMessages } });

export { errorText, messageText } from "./index";
export const t = catalogue;
