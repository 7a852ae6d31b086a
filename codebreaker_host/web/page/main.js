// Puts the page together: one press goes from a control to the session, and news comes back.

import { Buttons } from "page/buttons.js";
import { cargo, fillInWords, part, preferred, say } from "page/common.js";
import { fitLeds } from "page/displays.js";
import { loadToy } from "page/interpreter.js";
import { listenToKeys } from "page/keys.js";
import { Knob } from "page/knob.js";
import { furnishLetter, showLetter } from "page/letter.js";
import { stand } from "page/notices.js";
import { keepOffline } from "page/offline.js";
import { Session } from "page/session.js";
import { copyLink, copyResult, followLink } from "page/sharing.js";
import { closing, furnishSheet } from "page/sheet.js";
import { Speech } from "page/speech.js";
import { Tray } from "page/tray.js";

/** @param {Toy} toy */
function start(toy) {
  toy.prefer(preferred);
  const session = new Session(toy);
  const speech = new Speech();
  /** @type {Send} */
  const send = (order) => {
    speech.touch();
    return session.send(order);
  };
  const buttons = new Buttons(send);
  const knob = new Knob(send, () => buttons.tap("place"));
  const tray = new Tray(send);
  listenToKeys(buttons, knob, send, () => speech.repeat());
  furnishSheet(session, buttons);
  furnishLetter(send);
  session.onNews = ({ letter, language, result, link, keeper, scene }) => {
    if (language) fillInWords(language);
    if (letter) showLetter(letter);
    if (keeper !== undefined) document.body.classList.toggle("visitor", cargo.kiosk && !keeper);
    if (result) {
      part("share").hidden = false;
      tray.share = () => copyResult(result);
      part("share").onclick = closing(tray.share);
    }
    if (link !== undefined) {
      part("share-link").hidden = !link;
      part("share-link").onclick = closing(() => copyLink(link));
    }
    if (scene) {
      tray.grid = cargo.layouts[session.layout];
      tray.show(scene);
      speech.follow(scene);
    }
  };
  session.switchOn();
  addEventListener("hashchange", () => followLink(send));
  followLink(send);
  keepOffline();
}

fillInWords(preferred);
stand("");
document.body.classList.toggle("kiosk", cargo.kiosk);
fitLeds(cargo.layouts[cargo.layout]);
// A click leaves the focus alone, so that Enter is still CHECK after it.
part("toy").addEventListener("mousedown", (event) => event.preventDefault());
part("toy").addEventListener("contextmenu", (event) => event.preventDefault());
loadToy()
  .then(start)
  .catch((error) => {
    console.error(String(error));
    stand(say("broken", { error }));
  });
