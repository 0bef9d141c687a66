// The whole catalogue. Code that the first screen does not need imports this in place of `index.ts`.

import { later, laterMessages } from "./en/later";
import { addTemplates, t as first } from "./index";

addTemplates(laterMessages);

export { errorText, messageText } from "./index";
export const t = { ...first, ...later };
