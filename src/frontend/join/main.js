// The join page, for any study.
import { EXTRAS } from "../round/extras.js";
import { runJoinPage } from "./page.js";

runJoinPage(EXTRAS);
