// The templates that only the later pages need: the rules' paragraphs, and what is said of positions and
// records, and by the server.

import { LATER_MESSAGES } from "../generated/later";
import { SERVER_MESSAGES } from "../generated/server";

export const messages = { ...LATER_MESSAGES, ...SERVER_MESSAGES };
