// A browser takes up to 80 ms over the first formatter of each kind on a slow
// phone. This file arrives first, and pays that while the rest is on its way.

for (const Formatter of [Intl.PluralRules, Intl.ListFormat]) new Formatter(document.documentElement.lang);
