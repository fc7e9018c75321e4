// What the board tells the player, and asks.

/** @import {Fault, Position} from "../types.js" */
/** @import {Diagram} from "./diagram.js" */
/** @import {Route} from "./picker.js" */
import { apiError, post } from "../api.js";
import { html } from "../dom.js";
import { listText, sideName, t } from "../text.js";
import { routeBadge } from "./arrows.js";
import { jumped } from "./paths.js";

/**
 * Asks the server what is wrong with a move through these squares.
 * @param {Position} position
 * @param {number[]} squares
 * @returns {Promise<Fault>}
 */
export async function whyRefused({ variant, fen }, squares) {
  try {
    await post("/positions/moves", { variant, fen, move: squares.join("-") });
  } catch (error) {
    return apiError(error).fault;
  }
  // It was read as the short form of a longer jump.
  return { message: t("board.hop_by_hop") };
}

/**
 * @param {Position} position
 * @param {Fault} fault
 * @param {string[]} jumpers the squares of the pieces that must jump
 */
export function refusalText({ variant, turn, legal }, { rule, message, candidates = [] }, jumpers) {
  if (!rule) return message;
  const values = { variant, side: sideName(turn), example: legal[0].move, candidates: listText(candidates, "disjunction") };
  const reason = t(`rule.${rule}`, values);
  return jumpers.length === 0 ? reason : `${reason} ${t("board.must_jump", { squares: listText(jumpers, "disjunction") })}`;
}

/**
 * A button for each route, lettered like its arrow.
 * @param {Diagram} diagram
 * @param {Route[]} routes
 * @param {(route: Route) => void} choose
 */
export function choiceButtons(diagram, routes, choose) {
  return routes.map((route, i) => {
    const { letter, colour } = routeBadge(i);
    const taken = listText(jumped(route).map((square) => diagram.name(square)));
    const label = t("board.route", { letter, move: route.text, taken });
    const button = html("button", { type: "button", class: "button", "data-route": colour, "aria-label": label }, html("b", {}, letter), " ", route.text);
    button.addEventListener("click", () => choose(route));
    return button;
  });
}
