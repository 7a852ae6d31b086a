// Puts the page together: one press goes from a control to the session, and news comes back.

import { Buttons } from "page/buttons.js";
import { cargo, fillInWords, part, preferred, say } from "page/common.js";
import { fitLeds } from "page/displays.js";
import { guardAgainstDoubleTaps, noteScreen } from "page/doubles.js";
import { loadToy } from "page/interpreter.js";
import { listenToKeys } from "page/keys.js";
import { Knob } from "page/knob.js";
import { furnishLetter, showLetter } from "page/letter.js";
import { closeDialogs, stand } from "page/notices.js";
import { keepOffline } from "page/offline.js";
import { Session } from "page/session.js";
import { followLink, Sharing } from "page/sharing.js";
import { furnishSheet } from "page/sheet.js";
import { Speech } from "page/speech.js";
import { Stage } from "page/stage.js";
import { listenToDisplays } from "page/tray.js";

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
  const stage = new Stage(send);
  const sharing = new Sharing(send);
  const buttons = new Buttons(send);
  const knob = new Knob(send, () => buttons.tap("place"));
  stage.offer((scene) => sharing.offers(scene));
  listenToDisplays(send, () => cargo.layouts[session.layout]);
  listenToKeys(buttons, knob, stage, send, () => speech.repeat());
  furnishSheet(session, sharing);
  furnishLetter(send);
  session.onNews = (news) => {
    const { language, letter, keeper, scene } = news;
    if (language) fillInWords(language);
    if (letter) showLetter(letter);
    if (keeper !== undefined) document.body.classList.toggle("visitor", cargo.kiosk && !keeper);
    sharing.hear(news);
    if (scene?.unattended && !stage.scene?.unattended) closeDialogs();
    if (scene !== undefined) {
      noteScreen(scene);
      stage.show(scene);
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
guardAgainstDoubleTaps();
// A click leaves the focus alone, so that Enter is still CHECK after it.
part("page").addEventListener("mousedown", (event) => event.preventDefault());
part("toy").addEventListener("contextmenu", (event) => event.preventDefault());
loadToy()
  .then(start)
  .catch((error) => {
    console.error(String(error));
    stand(say("broken", { error }));
  });
