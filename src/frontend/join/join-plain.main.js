// The join page, for a room that plays plain boards.
import { runJoinPage } from "./page.js";

runJoinPage(null);
