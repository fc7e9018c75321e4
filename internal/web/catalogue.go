package web

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"sync"
)

// catalogue holds all the interface text of one language. Templates read it
// through lookup; static/js/text.js gets its part from with.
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

// keyStart matches the start of a string that may be a key, or the first parts of one.
var keyStart = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("[\"`]([a-z_]+(?:\\.[\\w-]+)*)") })

// with puts before a script the messages that it can ask for: those whose keys
// begin as one of its strings does.
func (c catalogue) with(script []byte) []byte {
	quoted := map[string]bool{}
	for _, match := range keyStart().FindAllSubmatch(script, -1) {
		quoted[string(match[1])] = true
	}
	wanted := map[string]string{}
	for key, message := range c.Messages {
		for end := len(key); end > 0; end = strings.LastIndexAny(key[:end], ".:") {
			if quoted[key[:end]] {
				wanted[key] = message
			}
		}
	}
	return fmt.Appendf(nil, "globalThis.messages=%s;%s", must(json.Marshal(wanted)), script)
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
