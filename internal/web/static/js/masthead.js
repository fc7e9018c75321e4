// The switches for the theme and the language. The server reads both from cookies.

import { find } from "./dom.js";

const yearInSeconds = 365 * 24 * 60 * 60;
const root = document.documentElement;
const themeButton = find("#theme", HTMLButtonElement);
const deviceIsDark = matchMedia("(prefers-color-scheme: dark)");

/**
 * @param {string} name
 * @param {string} value
 */
function keep(name, value) {
  document.cookie = `${name}=${value}; path=/; max-age=${yearInSeconds}; samesite=lax`;
}

function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : deviceIsDark.matches;
}

function showTheme() {
  themeButton.setAttribute("aria-pressed", String(isDark()));
  for (const bar of document.querySelectorAll("meta[name=theme-color]")) {
    bar.setAttribute("media", bar.getAttribute("data-theme") === (isDark() ? "dark" : "light") ? "all" : "not all");
  }
}

themeButton.addEventListener("click", () => {
  keep("theme", (root.dataset.theme = isDark() ? "light" : "dark"));
  showTheme();
});
deviceIsDark.addEventListener("change", showTheme);
showTheme();

for (const button of find("#languages", HTMLElement).querySelectorAll("button")) {
  button.addEventListener("click", () => {
    keep("language", button.lang);
    location.reload();
  });
}
