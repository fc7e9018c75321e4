// The list of endings.

/** @import {Endings} from "../puzzles/types.js" */
import { get } from "../api.js";
import { find, html } from "../dom.js";
import { endingsDone } from "../puzzles/progress.js";
import { address, connectVariants, preview } from "../puzzles/shelf.js";
import { t } from "../text.js";

const pollMs = 3000;
let poll = 0;
let listed = "";

/** @param {Endings} loaded */
function show(loaded) {
  const { variant, board, endings } = loaded;
  clearTimeout(poll);
  if (endings.some(({ ready, command }) => !ready && !command)) poll = setTimeout(refresh, pollMs);
  // An unchanged list is left alone, and so is the keyboard's place in it.
  const done = endingsDone(variant);
  const listing = JSON.stringify([loaded, done]);
  if (listing === listed) return;
  listed = listing;

  find("#endings", HTMLElement).replaceChildren(...endings.map(({ name, goal, start, ready, command }) => {
    const badges = [html("span", { class: "state" }, t(`endgames.${goal}`))];
    if (!ready) badges.push(html("span", { class: "state" }, t(command ? "endgames.needed" : "endgames.building")));
    else if (done.includes(name)) badges.push(html("span", { class: "state lit" }, t("endgames.done")));
    return html("li", {},
      html("a", { class: "card", href: address("/endgames/play", { variant, name }) },
        preview(board, start),
        html("span", { class: "words" }, html("strong", {}, t(`ending.${name}`)), html("span", { class: "badges" }, ...badges))));
  }));
}

const refresh = connectVariants((variant) => get("/endgames", { variant }), show);
