// What the parts of the organiser's page are given.

import type { CompetitionView } from "../../generated/server";
import type { OrganiserClient } from "../api";

export interface OrganiserProps {
  competition: CompetitionView;
  organiser: OrganiserClient;
}

export interface DialogProps extends OrganiserProps {
  onclose: () => void;
}
