// Reads the catalogue of interface text that the server puts before a page's script.
// docs/languages.md gives the form of its keys and placeholders.

/**
 * A name to put in a sentence: one from the catalogue, which a language may decline, or a player's own.
 * @typedef {{key: string} | {nickname: string}} Name
 * @typedef {Record<string, string | number | Name>} Values
 */

/** @type {Record<string, string | undefined>} */
const messages = Reflect.get(globalThis, "messages");
const language = document.documentElement.lang;
const plurals = new Intl.PluralRules(language);
/** @type {Intl.DateTimeFormat | undefined} Slow to make, and few pages show a date. */
let dates;
/** @type {Partial<Record<Intl.ListFormatType, Intl.ListFormat>>} */
const lists = {};

/**
 * Returns a message with its {placeholders} filled. A `count` picks the plural form,
 * and a `variant` or a nickname the wording for it, where the catalogue has one.
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const { count, variant } = values;
  const message = (Object.values(values).some(isNickname) && messages[`${key}:nickname`])
    || (variant && messages[`${key}.${variant}`])
    || (typeof count === "number" && (messages[`${key}:${count}`] ?? messages[`${key}.${plurals.select(count)}`] ?? messages[`${key}.other`]))
    || messages[key];
  if (!message) throw new Error(`the catalogue has no message ${key}`);
  return message.replace(/\{(\w+)(:\w+)?\}/g, (_, name, form = "") => {
    const value = values[name];
    return typeof value !== "object" ? String(value) : "key" in value ? t(value.key + form) : value.nickname;
  });
}

/** @param {Values[string]} value */
function isNickname(value) {
  return typeof value === "object" && "nickname" in value;
}

/**
 * Words what the server has said in English, by the first of these keys that the catalogue has.
 * @param {string} detail
 * @param {string[]} keys
 */
export function serverText(detail, ...keys) {
  return t(keys.find((key) => key in messages) ?? "error.refused", { detail });
}

/** @param {string} side */
export function sideName(side) {
  return { key: `side.${side}` };
}

/** @param {string} variant */
export function variantName(variant) {
  return { key: `variant.${variant}.full` };
}

/**
 * @param {string[]} items
 * @param {Intl.ListFormatType} [type]
 */
export function listText(items, type = "conjunction") {
  return (lists[type] ??= new Intl.ListFormat(language, { type })).format(items);
}

/** @param {string} timestamp */
export function dateText(timestamp) {
  dates ??= new Intl.DateTimeFormat(language, { dateStyle: "medium", timeStyle: "short" });
  return dates.format(new Date(timestamp));
}

/** @param {number} number */
export function numberText(number) {
  return number.toLocaleString(language);
}
