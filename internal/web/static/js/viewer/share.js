// A game in the fragment of an address, so that a link needs nothing from the server.

import { ApiError } from "../api.js";
import { t } from "../text.js";

const prefix = "#pdn=";
/** The server's limit on one game. */
const mostBytes = 2 ** 20;

/** @param {string} pdn */
export async function pack(pdn) {
  const packed = await new Response(new Blob([pdn]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return prefix + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The PDN in this page's address, if there is any. */
export async function sharedPDN() {
  if (!location.hash.startsWith(prefix)) return null;
  let bytes = 0;
  const limit = new TransformStream({
    transform: (chunk, output) => ((bytes += chunk.length) > mostBytes ? output.error() : output.enqueue(chunk)),
  });
  try {
    const packed = Uint8Array.from(atob(location.hash.slice(prefix.length).replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
    return await new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit)).blob();
  } catch {
    throw new ApiError(0, { message: t("analysis.bad_link") });
  }
}
