/** @import {Entry} from "../types.js" */
import { ApiError } from "../api.js";
import { find, html, setText } from "../dom.js";
import { faultText, viewerAddress } from "../files/entry.js";
import { takeDown } from "../files/shelf.js";
import { numberText, t } from "../text.js";
import { openViewer, readRecord, sharedRecord, showUnavailable } from "../viewer/open.js";

const query = new URLSearchParams(location.search);
const file = query.get("file") ?? "";
const number = Number(query.get("game"));

/** @param {Entry[]} games */
function linkNeighbours(games) {
  const readable = games.filter(({ fault }) => !fault);
  const neighbours = { earlier: readable.findLast((game) => game.number < number), later: readable.find((game) => game.number > number) };
  for (const [id, game] of Object.entries(neighbours)) {
    const link = find(`#${id}`, HTMLAnchorElement);
    if (game) link.href = viewerAddress(file, game.number);
    else link.ariaDisabled = "true";
  }
  const list = sessionStorage.getItem(`kingme.list.${file}`) ?? new URLSearchParams({ file });
  find("#to-list", HTMLAnchorElement).href = `/files?${list}&game=${number}`;
  setText("#title", t("viewer.heading", { number: numberText(number), total: numberText(games.length) }));
}

try {
  const { listing: { games } } = await takeDown(file);
  const entry = games[number - 1];
  if (!entry?.variant) throw new ApiError(0, { message: entry?.fault ? faultText(entry.fault) : t("game.not_found") });
  const { variant, text, line } = entry;
  const record = (await sharedRecord()) ?? (await readRecord(variant, text));
  find("#warnings", HTMLElement).replaceChildren(...record.warnings.map((warning) =>
    html("p", { class: "error" }, t("viewer.warning", { fault: faultText({ ...warning, line: line + warning.line - 1 }) }))));
  linkNeighbours(games);
  openViewer(record, entry, "file");
} catch (error) {
  showUnavailable(error);
}
