import { apiError, get } from "../api.js";
import { find, setText, settle } from "../dom.js";
import { Table } from "../game/table.js";
import { t } from "../text.js";

const notFound = 404;

try {
  new Table(await get(location.pathname));
} catch (caught) {
  const error = apiError(caught);
  setText("#unavailable-reason", error.status === notFound ? t("game.not_found") : error.message);
  settle("#game", false);
  find("#unavailable", HTMLElement).hidden = false;
}
