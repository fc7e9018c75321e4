// A slow phone takes 60 ms over its first formatter, which lists all languages.
// This file arrives first, and pays that while the rest is on its way.

new Intl.ListFormat();
