import { ApiError, apiRoot } from "../api.js";
import { t } from "../text.js";

/**
 * Posts a request, and yields each line of JSON in the answer as it comes.
 * Aborting ends it quietly, and frees the server's engine.
 * @param {string} path
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any>}
 */
export async function* streamLines(path, body, signal) {
  try {
    const response = await fetch(apiRoot + path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });
    if (!response.ok || !response.body) throw new ApiError(response.status, (await response.json()).error);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      const lines = (unfinished + read.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) if (!signal.aborted) yield JSON.parse(line);
    }
  } catch (error) {
    if (!signal.aborted) throw error instanceof ApiError ? error : new ApiError(0, { message: t("error.network") });
  }
}
