// The front page of the puzzles.

/** @import {Attempt, Book, Entry} from "../puzzles/types.js" */
import { get, post } from "../api.js";
import { control, find, html, setText } from "../dom.js";
import { openMistakes } from "../puzzles/mistakes.js";
import { progressIn } from "../puzzles/progress.js";
import { address, connectVariants, preview } from "../puzzles/shelf.js";
import { numberText, t } from "../text.js";

/** A theme with fewer puzzles than this is too thin to practise. */
const fewest = 10;

/**
 * The page does not wait for this picture, and does without it if it fails.
 * @param {Book} book
 */
async function showDaily({ variant, daily }) {
  /** @type {Attempt | null} */
  const posed = await post("/puzzles/tries", { variant, puzzle: daily }).catch(() => null);
  if (posed && variant === control(find("#variants", HTMLFormElement), "variant").value) find("#daily .thumbnail", HTMLElement).replaceWith(preview(posed.position.board, posed.start));
}

/** @param {Book} book */
function show(book) {
  const { variant } = book;
  const { rating, results } = progressIn(variant);
  const link = (/** @type {string} */ set) => address("/puzzles/solve", { variant, set });
  const solved = (/** @type {Entry[]} */ puzzles) => puzzles.filter(({ id }) => results[id] === "solved").length;
  const tally = (/** @type {Entry[]} */ puzzles) => t("puzzles.solved", { solved: numberText(solved(puzzles)), count: numberText(puzzles.length) });

  const today = results[book.daily];
  const waiting = openMistakes(variant).length;
  const states = {
    next: { text: tally(book.puzzles), lit: false },
    daily: { text: t(!today ? "puzzles.daily.open" : today === "solved" ? "puzzles.daily.solved" : "puzzles.daily.tried"), lit: today === "solved" },
    mistakes: { text: waiting > 0 ? t("puzzles.mistakes", { count: waiting }) : t("puzzles.mistakes.none"), lit: waiting > 0 },
  };
  for (const [set, { text, lit }] of Object.entries(states)) {
    find(`#${set}`, HTMLAnchorElement).href = link(set);
    setText(`#${set} .state`, text);
    find(`#${set} .state`, HTMLElement).classList.toggle("lit", lit);
  }
  setText("#rating", String(rating));
  showDaily(book);
  find("#endgames", HTMLAnchorElement).href = address("/endgames", { variant });

  const tiles = book.themes
    .map((theme) => ({ theme, puzzles: book.puzzles.filter(({ themes }) => themes.includes(theme)) }))
    .filter(({ puzzles }) => puzzles.length >= fewest)
    .map(({ theme, puzzles }) => {
      const bar = html("span", { class: "tally" }, tally(puzzles));
      bar.style.setProperty("--share", `${(100 * solved(puzzles)) / puzzles.length}%`);
      return html("li", {},
        html("a", { class: "card", href: link(theme) },
          html("span", { class: "words" }, html("strong", {}, t(`theme.${theme}`)), html("span", { class: "hint" }, t(`theme.${theme}.about`)), bar)));
    });
  find("#themes", HTMLElement).replaceChildren(...tiles);
  find("#shelves", HTMLElement).hidden = false;
}

connectVariants((variant) => get("/puzzles", { variant }), show);
