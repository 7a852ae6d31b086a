// Puts the page together: one press goes from a control to the session, and news comes back.

import { Buttons } from "page/buttons.js";
import { cargo, fillInWords, part, say } from "page/common.js";
import { fitLeds } from "page/displays.js";
import { loadToy } from "page/interpreter.js";
import { listenToKeys } from "page/keys.js";
import { Knob } from "page/knob.js";
import { stand } from "page/notices.js";
import { Session } from "page/session.js";
import { copyResult, followLink } from "page/sharing.js";
import { closing, furnishSheet } from "page/sheet.js";

/** @param {Toy} toy */
function start(toy) {
  const session = new Session(toy);
  const buttons = new Buttons(session.send);
  listenToKeys(buttons, new Knob(session.send, () => buttons.tap("place")));
  furnishSheet(session, buttons);
  session.onNews = ({ result, keeper }) => {
    if (keeper !== undefined) document.body.classList.toggle("visitor", cargo.kiosk && !keeper);
    if (result) {
      part("share").hidden = false;
      part("share").onclick = closing(() => copyResult(result));
    }
  };
  session.switchOn();
  addEventListener("hashchange", () => followLink(session.send));
  followLink(session.send);
}

fillInWords();
stand("");
fitLeds(cargo.layouts[cargo.layout]);
// A click leaves the focus alone, so that Enter is still CHECK after it.
part("toy").addEventListener("mousedown", (event) => event.preventDefault());
part("toy").addEventListener("contextmenu", (event) => event.preventDefault());
loadToy()
  .then(start)
  .catch((error) => {
    console.error(error);
    stand(say("broken", { error }));
  });
