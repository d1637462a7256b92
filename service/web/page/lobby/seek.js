// Looking for anyone to play. The seek lasts exactly as long as the player is on this screen.
import { backOff } from "../../shared/http.js";
import { Client } from "../client.js";
import { named } from "../ui/fields.js";
import { t } from "../words.js";
import { seekTerms } from "./terms.js";
import { enter, outcomeOfWait, showWaiting } from "./waiting.js";

const UNLOAD_MS = 5000;
/** Its requests are still made when the screen, or the tab, has gone. */
const lasting = new Client();

/** If someone was paired with the seek at the last moment, call the match off, so that they do not wait for nobody. */
function withdraw({ id }) {
  lasting
    .delete(`matches/${id}`)
    .catch(() => lasting.post(`matches/${id}/abort`))
    .catch(() => {});
}

export async function showSeek(screen, client, { query }) {
  const settings = seekTerms(query);
  showWaiting(screen, t("Looking for an opponent"), { ...settings, settings, players: {} }, () =>
    location.replace("#"),
  );
  let seek = null;
  let unloading = null;
  const leave = () => {
    if (seek) withdraw(seek);
    seek = null;
  };
  client.signal.addEventListener("abort", leave);
  // Firefox may drop a request that is made as its tab closes, so this one is made earlier. The page may yet stay.
  const onBeforeUnload = () => {
    unloading = backOff(UNLOAD_MS, client.signal);
    leave();
  };
  addEventListener("beforeunload", onBeforeUnload, { signal: client.signal });
  // A seek expires while a phone sleeps, and a reload withdraws it. The player is still here, so ask again.
  for (;;) {
    // A request that arrives after the player has gone is never watched, so it is paired with nobody.
    seek = await client.post("seeks", { ...named(), ...settings, watch_first: true });
    const match = await outcomeOfWait(client, seek).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    seek = null;
    if (match && match.status !== "cancelled") return enter(match);
    await unloading;
    client.signal.throwIfAborted();
  }
}
