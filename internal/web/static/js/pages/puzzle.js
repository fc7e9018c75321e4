// One puzzle after another, from the set that the address names: "next",
// "daily", "mistakes" or a theme.

/** @import {Task} from "../puzzles/drill.js" */
/** @import {Book, Entry} from "../puzzles/types.js" */
import { apiError, get, post } from "../api.js";
import { find, html, setText } from "../dom.js";
import { Drill } from "../puzzles/drill.js";
import { openMistakes, settleMistake } from "../puzzles/mistakes.js";
import { linkBack, showClosed } from "../puzzles/panel.js";
import { nextPuzzle, progressIn, record } from "../puzzles/progress.js";
import { address, wantedVariant } from "../puzzles/shelf.js";
import { puzzleWords } from "../puzzles/wording.js";
import { t } from "../text.js";

const query = new URLSearchParams(location.search);
const signed = new Intl.NumberFormat(document.documentElement.lang, { signDisplay: "always" });
const actions = { asking: ["hint", "solution", "next"], wrong: ["again", "solution", "next"], solved: ["restart", "analyse", "next"] };

/** @type {Drill | undefined} */
let drill;

/**
 * @param {Task} task
 * @param {string} title
 */
async function pose(task, title) {
  const posed = await task.judge("");
  setText("#title", title);
  document.title = [title, t("site.name")].join(" · ");
  if (drill) drill.begin(task, posed);
  else drill = new Drill(task, posed);
}

/** @param {...(Node | string)} facts */
function showFacts(...facts) {
  find("#facts", HTMLElement).replaceChildren(...facts.map((fact) => html("span", {}, fact)));
}

/**
 * @param {Book} book
 * @param {string} set
 * @param {string | null} [id] of the puzzle to begin with
 */
async function openPuzzle(book, set, id) {
  const { variant } = book;
  const theme = book.themes.find((name) => name === set);
  const puzzle = id ? book.puzzles.find((entry) => entry.id === id) : nextPuzzle(book, theme);
  if (!puzzle && id) return showClosed(t("puzzle.unavailable"), t("puzzle.not_found"));
  if (!puzzle) return showClosed(t("puzzle.none_left"), t("puzzle.none_left.text"));
  const daily = set === "daily" && puzzle.id === book.daily;
  // The address keeps the puzzle through a reload, and shares it.
  history.replaceState(null, "", address(location.pathname, { variant, set, ...(!daily && { id: puzzle.id }) }));

  const idea = theme ?? puzzle.themes[0];
  await pose({
    judge: (moves) => post("/puzzles/tries", { variant, puzzle: puzzle.id, moves }),
    words: (answer, unaided) => puzzleWords(answer, unaided, { theme: idea }),
    clue: t(`theme.${idea}.about`),
    note(solved) {
      const change = record(variant, puzzle, solved ? "solved" : "failed");
      if (change !== 0) showRating(variant, puzzle, change);
    },
    actions,
    next() {
      record(variant, puzzle, "skipped");
      openPuzzle(book, theme ?? "next").catch(fail);
    },
  }, t(theme ? `theme.${theme}` : daily ? "puzzles.set.daily" : `variant.${variant}.full`));
  showRating(variant, puzzle, 0);
}

/**
 * @param {string} variant
 * @param {Entry} puzzle
 * @param {number} change
 */
function showRating(variant, puzzle, change) {
  const values = { rating: progressIn(variant).rating, change: signed.format(change) };
  showFacts(t("puzzle.difficulty", { rating: puzzle.rating }), t(change === 0 ? "puzzle.rating" : "puzzle.rating_changed", values));
}

/** @param {string} variant */
async function openMistake(variant) {
  const [mistake] = openMistakes(variant);
  if (!mistake) return showClosed(t("puzzle.no_mistakes"), t("puzzle.no_mistakes.text"));
  const { fen, line, played, source } = mistake;
  let settled = false;
  /** @param {boolean} mended only the first result counts */
  function settle(mended) {
    if (!settled) settleMistake(mistake, mended);
    settled = true;
  }
  await pose({
    judge: (moves) => post("/puzzles/tries", { variant, fen, line: line.join(" "), moves }),
    words: (answer, unaided) => puzzleWords(answer, unaided, { played }),
    clue: "",
    note: settle,
    actions,
    next() {
      settle(false);
      openMistake(variant).catch(fail);
    },
  }, t("puzzles.set.mistakes"));
  showFacts(t(`variant.${variant}.full`), html("a", { href: source }, t("puzzle.source")));
}

/** @param {unknown} error */
function fail(error) {
  showClosed(t("puzzle.unavailable"), apiError(error).message);
}

async function open() {
  /** @type {Book} */
  const book = await get("/puzzles", { variant: wantedVariant() });
  const set = query.get("set") ?? "next";
  linkBack(book.variant);
  await (set === "mistakes" ? openMistake(book.variant) : openPuzzle(book, set, query.get("id") ?? (set === "daily" ? book.daily : null)));
}

open().catch(fail);
