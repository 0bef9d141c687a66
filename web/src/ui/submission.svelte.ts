// A request that a person makes of the server and waits for: one at a time, with its failure in words.

import { errorText, t } from "../text/later";

export class Submission {
  isBusy = $state(false);
  /** Why the last one failed. */
  problem = $state("");

  /** Says whether it succeeded. While one is under way, another does nothing. */
  async run(request: () => Promise<unknown>): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.problem = "";
    try {
      await request();
    } catch (error) {
      this.problem = t.online.refused(errorText(error));
    }
    this.isBusy = false;
    return this.problem === "";
  }
}
