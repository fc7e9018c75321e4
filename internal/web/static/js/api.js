/** @import {Fault} from "./types.js" */
import { serverText, t } from "./text.js";

export const apiRoot = "/api/v1";
const patienceMs = 15_000;
const uploadPatienceMs = 90_000;

/** To a player, these refusals all mean that the page was behind the game. */
const behind = ["stale_ply", "game_over", "nothing_to_undo"];

/** A request that the server refused or never answered, in the page's language. */
export class ApiError extends Error {
  /**
   * @param {number} status 0 without an answer
   * @param {Fault} fault
   */
  constructor(status, fault) {
    const { code, message } = fault;
    super(code ? serverText(message, behind.includes(code) ? "error.stale" : `error.${code}`) : message);
    this.status = status;
    this.fault = { ...fault, message: this.message };
  }
}

/**
 * Narrows what a `catch` caught, and throws any other error on.
 * @param {unknown} error
 */
export function apiError(error) {
  if (error instanceof ApiError) return error;
  throw error;
}

/**
 * @param {string} path
 * @param {Record<string, string>} [query]
 */
export function get(path, query) {
  return request(query ? `${path}?${new URLSearchParams(query)}` : path, {});
}

/**
 * Asks as the player of a token, not of this browser.
 * @param {string} token
 * @param {string} path
 */
export function getAs(token, path) {
  return request(path, { headers: { Authorization: `Bearer ${encodeURIComponent(token)}` } });
}

/** @param {string} path */
export function remove(path) {
  return request(path, { method: "DELETE" });
}

/**
 * @param {string} path
 * @param {object} body
 */
export function post(path, body) {
  return request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });
}

/**
 * @param {string} path
 * @param {Record<string, string>} query
 * @param {Blob} body
 */
export function upload(path, query, body) {
  return request(`${path}?${new URLSearchParams(query)}`, { method: "POST", body, signal: AbortSignal.timeout(uploadPatienceMs) });
}

/**
 * @param {string} path
 * @param {RequestInit} options
 * @returns {Promise<any>}
 */
async function request(path, options) {
  let response, answer;
  try {
    response = await fetch(apiRoot + path, { signal: AbortSignal.timeout(patienceMs), ...options });
    answer = await response.json();
  } catch {
    throw new ApiError(0, { message: t("error.network") });
  }
  if (!response.ok) throw new ApiError(response.status, answer.error);
  return answer;
}
