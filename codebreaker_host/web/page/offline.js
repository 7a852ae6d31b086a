// What only the installable app does: it keeps itself for use offline, and guards its storage.

import { cargo, say } from "page/common.js";
import { notify } from "page/notices.js";

export async function keepOffline() {
  // A browser has no workers for a file on disk or on plain HTTP. The page plays there all the same.
  if (!cargo.app || !navigator.serviceWorker || !location.protocol.startsWith("http")) return;
  // Firefox puts this to the player as a question, so it waits until they have begun to play.
  for (const gesture of ["click", "keyup"]) addEventListener(gesture, askToPersist);
  if (navigator.serviceWorker.controller && !cargo.kiosk) {
    navigator.serviceWorker.addEventListener("controllerchange", () => notify(say("updated")));
  }
  try {
    const registration = await navigator.serviceWorker.register("worker.js");
    await registration.update();
  } catch {
    // There is no network, or the browser allows no worker. The next visit tries again.
  }
}

function askToPersist() {
  for (const gesture of ["click", "keyup"]) removeEventListener(gesture, askToPersist);
  navigator.storage?.persist?.();
}
