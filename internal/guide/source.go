package guide

import (
	"fmt"
	"html/template"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
)

// A place is a line of a file.
type place struct {
	file string
	line int
}

func (p place) fault(format string, args ...any) error {
	return fmt.Errorf("%s:%d: %w", p.file, p.line, fmt.Errorf(format, args...))
}

// A field is a line of the form "key: value".
type field struct {
	place
	key, value string
}

// A block is a fenced list of fields, and the Markdown from there to the next block.
type block struct {
	place
	words  []string // what follows the opening fence
	fields []field
	text   string
}

// A source is a file taken apart: its header, then its boards.
type source struct {
	order, name string // from a file named ORDER-NAME.md
	header      block
	boards      []block
}

// address is the file's path without its order and its ending.
func (s source) address() string { return path.Join(path.Dir(s.header.file), s.name) }

const (
	headerFence = "---"
	boardFence  = "```board"
	closeFence  = "```"
)

var (
	fileName = regexp.MustCompile(`^(\d{3})-([a-z][a-z0-9-]*)\.md$`)
	markdown = goldmark.New()
)

// readEnglish reads a file whose name gives its order and its address.
func readEnglish(files fs.FS, file string) (source, error) {
	named := fileName.FindStringSubmatch(path.Base(file))
	if named == nil {
		return source{}, place{file, 1}.fault("name the file like 120-the-long-diagonal.md: three digits for its order, then its address")
	}
	s, err := readSource(files, file)
	s.order, s.name = named[1], named[2]
	return s, err
}

func readSource(files fs.FS, file string) (source, error) {
	top := place{file, 1}
	content, err := fs.ReadFile(files, file)
	if err != nil {
		return source{}, err
	}
	lines := strings.Split(strings.TrimPrefix(string(content), "\ufeff"), "\n")
	if strings.TrimSpace(lines[0]) != headerFence {
		return source{}, top.fault("the file must begin with a header, between two lines of %s", headerFence)
	}

	blocks, awaited := []block{{place: top}}, headerFence
	for i, raw := range lines[1:] {
		at, line, current := place{file, i + 2}, strings.TrimSpace(raw), &blocks[len(blocks)-1]
		switch {
		case awaited == "" && strings.HasPrefix(line, boardFence):
			blocks, awaited = append(blocks, block{place: at, words: strings.Fields(line)[1:]}), closeFence
		case awaited == "":
			current.text += strings.TrimSuffix(raw, "\r") + "\n"
		case line == awaited:
			awaited = ""
		case line != "":
			key, value, _ := strings.Cut(line, ":")
			if value = strings.TrimSpace(value); value == "" {
				return source{}, at.fault("expected \"key: value\" or %s, not %q", awaited, line)
			}
			current.fields = append(current.fields, field{at, strings.TrimSpace(key), value})
		}
	}
	if awaited != "" {
		return source{}, blocks[len(blocks)-1].fault("this is never closed by %s", awaited)
	}
	return source{header: blocks[0], boards: blocks[1:]}, nil
}

// settings returns a header's fields by key.
func (b block) settings(required []string, optional ...string) (map[string]field, error) {
	known := slices.Concat(required, optional)
	settings := map[string]field{}
	for _, f := range b.fields {
		if !slices.Contains(known, f.key) {
			return nil, f.fault("unknown key %q; a header here takes %s", f.key, strings.Join(known, ", "))
		}
		if _, twice := settings[f.key]; twice {
			return nil, f.fault("%s is given twice", f.key)
		}
		settings[f.key] = f
	}
	for _, key := range required {
		if _, given := settings[key]; !given {
			return nil, b.fault("the header has no %s", key)
		}
	}
	return settings, nil
}

// render turns Markdown into HTML. Goldmark drops raw HTML, so the result is safe.
func render(text string) (template.HTML, error) {
	var html strings.Builder
	err := markdown.Convert([]byte(text), &html)
	return template.HTML(html.String()), err
}
