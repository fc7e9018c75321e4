// One ending, against perfect play.

/** @import {Task} from "../puzzles/drill.js" */
/** @import {Endings} from "../puzzles/types.js" */
import { apiError, get, post } from "../api.js";
import { find, html, setText } from "../dom.js";
import { Drill } from "../puzzles/drill.js";
import { linkBack, showClosed } from "../puzzles/panel.js";
import { markEndingDone } from "../puzzles/progress.js";
import { address, wantedVariant } from "../puzzles/shelf.js";
import { endingWords } from "../puzzles/wording.js";
import { t } from "../text.js";

const pollMs = 3000;

async function open() {
  /** @type {Endings} */
  const { variant, endings } = await get("/endgames", { variant: wantedVariant() });
  linkBack(variant);
  const at = endings.findIndex(({ name }) => name === new URLSearchParams(location.search).get("name"));
  if (at < 0) return showClosed(t("endgame.unavailable"), t("endgame.not_found"));
  const { name, goal, start, ready, command } = endings[at];
  document.title = [t(`ending.${name}`), t("site.name")].join(" · ");
  if (!ready) {
    const cause = command ? "endgame.needed" : "endgame.building";
    showClosed(t(cause), t(`${cause}.text`, { count: start.pieces.length }), command);
    setTimeout(tryToOpen, pollMs);
    return;
  }

  const following = endings.slice(at + 1).find((ending) => !ending.command);
  /** @type {Task} */
  const task = {
    judge: (moves) => post("/endgames/tries", { variant, ending: name, moves }),
    words: (answer) => endingWords(answer, goal),
    clue: t(`ending.${name}.hint`, { variant }),
    note: (solved) => solved && markEndingDone(variant, name),
    actions: { asking: ["hint", "undo", "restart"], wrong: ["again", "restart"], solved: ["restart", "analyse", "next"] },
    next: () => location.assign(following ? address("/endgames/play", { variant, name: following.name }) : address("/endgames", { variant })),
  };
  const posed = await task.judge("");
  setText("#title", t(`ending.${name}`));
  find("#facts", HTMLElement).replaceChildren(html("span", {}, t(`variant.${variant}.full`)), html("span", {}, t(`endgames.${goal}`)));
  Object.assign(find("#idea", HTMLElement), { hidden: false, textContent: t(`ending.${name}.idea`, { variant }) });
  new Drill(task, posed);
}

function tryToOpen() {
  open().catch((error) => showClosed(t("endgame.unavailable"), apiError(error).message));
}

tryToOpen();
