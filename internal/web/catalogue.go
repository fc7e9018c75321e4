package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
)

// catalogue holds all the interface text of one language. Templates read it
// through lookup; static/js/text.js gets it from script.
type catalogue struct {
	Language string
	Messages map[string]string
}

func loadCatalogue(language string) (catalogue, error) {
	c := catalogue{Language: language}
	parts, err := fs.Glob(files, "locales/"+language+"/*.json")
	if err != nil {
		return c, err
	}
	for _, part := range parts {
		content, err := files.ReadFile(part)
		if err != nil {
			return c, err
		}
		if err := json.Unmarshal(content, &c.Messages); err != nil {
			return c, fmt.Errorf("%s: %w", part, err)
		}
	}
	return c, nil
}

// script is the catalogue as a file that a browser can keep from page to page.
func (c catalogue) script() []byte {
	return fmt.Appendf(nil, "globalThis.messages = %s;\n", must(json.Marshal(c.Messages)))
}

// lookup returns the message whose key is the parts joined by dots.
func (c catalogue) lookup(parts ...string) (string, error) {
	key := strings.Join(parts, ".")
	message, ok := c.Messages[key]
	if !ok {
		return "", fmt.Errorf("locales/%s has no message %q", c.Language, key)
	}
	return message, nil
}

// fill puts a value in the place of a message's {name}.
func fill(name string, value any, message string) string {
	return strings.ReplaceAll(message, "{"+name+"}", fmt.Sprint(value))
}
