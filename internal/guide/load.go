package guide

import (
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

// A lessonFile is a lesson before it is put on any page.
type lessonFile struct {
	Lesson
	place
	folder, order string
	borrows       field // names the lesson whose examples it shows
}

func (l lessonFile) id() string { return l.folder + "/" + l.Anchor }

// load reads pages/*.md and lessons/*/*.md, in the words of a translation unless
// that is nil. An error gives the file, the line and the cause.
func load(english, translation fs.FS) (*Guide, error) {
	lessons, err := readAll(english, translation, "lessons/*/*", readLesson)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(lessons, func(a, b lessonFile) int { return cmp.Compare(a.order, b.order) })
	if err := lendExamples(lessons); err != nil {
		return nil, err
	}

	g := &Guide{examples: map[string]*Example{}}
	shown := map[string]bool{}
	g.Pages, err = readAll(english, translation, "pages/*", func(s source) (*Page, error) { return readPage(s, lessons, shown) })
	if err != nil {
		return nil, err
	}
	for _, lesson := range lessons {
		if !shown[lesson.file] {
			return nil, lesson.fault("no page shows this lesson: check its folder and its boards' variants")
		}
		for _, example := range lesson.Examples {
			g.examples[example.ID] = example
		}
	}
	return g, nil
}

func readAll[T any](english, translation fs.FS, pattern string, read func(source) (T, error)) ([]T, error) {
	sources, err := readSources(english, pattern)
	if err == nil && translation != nil {
		err = translateAll(sources, translation, pattern)
	}
	if err != nil {
		return nil, err
	}
	all := make([]T, len(sources))
	for i, s := range sources {
		if all[i], err = read(s); err != nil {
			return nil, err
		}
	}
	return all, nil
}

func readSources(english fs.FS, pattern string) ([]source, error) {
	names, err := fs.Glob(english, pattern)
	if err != nil {
		return nil, err
	}
	var sources []source
	taken := map[string]string{}
	for _, name := range names {
		s, err := readEnglish(english, name)
		if err != nil {
			return nil, err
		}
		if taken[s.address()] != "" {
			return nil, s.header.fault("%s has the same name", taken[s.address()])
		}
		taken[s.address()] = name
		sources = append(sources, s)
	}
	return sources, nil
}

func readLesson(s source) (lessonFile, error) {
	header, err := s.header.settings([]string{"title"}, "explains", "borrows")
	if err != nil {
		return lessonFile{}, err
	}
	lesson := lessonFile{
		Lesson: Lesson{Anchor: s.name, Title: header["title"].value, explains: strings.Fields(header["explains"].value)},
		place:  s.header.place, folder: path.Base(path.Dir(s.header.file)), order: s.order, borrows: header["borrows"],
	}
	for _, cause := range lesson.explains {
		if !slices.Contains(draughts.AllRules(), draughts.Rule(cause)) && !slices.Contains(draughts.AllReasons(), draughts.Reason(cause)) {
			return lesson, header["explains"].fault("%q is neither a refusal nor an ending", cause)
		}
	}
	if (len(s.boards) == 0) == (lesson.borrows.value == "") {
		return lesson, lesson.fault("a lesson needs either a %s block or a borrows line", boardFence)
	}
	for _, board := range s.boards {
		if err := lesson.addExamples(board); err != nil {
			return lesson, err
		}
	}
	slices.SortFunc(lesson.Examples, func(a, b *Example) int { return cmp.Compare(a.Variant, b.Variant) })
	lesson.Text, err = render(s.header.text)
	return lesson, err
}

func (l *lessonFile) addExamples(board block) error {
	if len(board.words) == 0 {
		return board.fault("name the board's variants, as in %s american russian", boardFence)
	}
	for _, name := range board.words {
		v, err := draughts.ParseVariant(name)
		if err != nil {
			return board.fault("%w", err)
		}
		if l.exampleIn(v) != nil {
			return board.fault("the lesson already has a board for %s", v)
		}
		example, err := readExample(l.id()+"/"+v.String(), v, board)
		if err != nil {
			return err
		}
		l.Examples = append(l.Examples, example)
	}
	return nil
}

func (l Lesson) exampleIn(v draughts.Variant) *Example {
	for _, example := range l.Examples {
		if example.Variant == v {
			return example
		}
	}
	return nil
}

func lendExamples(lessons []lessonFile) error {
	for i, lesson := range lessons {
		if lesson.borrows.value == "" {
			continue
		}
		lender := slices.IndexFunc(lessons, func(l lessonFile) bool { return l.id() == lesson.borrows.value && l.borrows.value == "" })
		if lender < 0 {
			return lesson.borrows.fault("there is no lesson %q with boards of its own", lesson.borrows.value)
		}
		lessons[i].Examples = lessons[lender].Examples
	}
	return nil
}

// readPage gathers a page's lessons, and notes their files as shown.
func readPage(s source, lessons []lessonFile, shown map[string]bool) (*Page, error) {
	header, err := s.header.settings([]string{"title", "description", "kind", "lessons"}, "variant")
	if err != nil {
		return nil, err
	}
	page := &Page{
		Name: s.name, Kind: Kind(header["kind"].value), Variants: draughts.Variants(),
		Title: header["title"].value, Description: header["description"].value,
	}
	if kinds := []Kind{Course, Rules, Comparison, Strategy, Questions}; !slices.Contains(kinds, page.Kind) {
		return nil, header["kind"].fault("the kind must be one of %v", kinds)
	}
	if len(s.boards) > 0 {
		return nil, s.boards[0].fault("a board belongs in a lesson, not in a page")
	}
	if only, given := header["variant"]; given {
		v, err := draughts.ParseVariant(only.value)
		if err != nil {
			return nil, only.fault("%w", err)
		}
		page.Variants = []draughts.Variant{v}
	}
	folders := strings.Fields(header["lessons"].value)
	for _, folder := range folders {
		if !slices.ContainsFunc(lessons, func(l lessonFile) bool { return l.folder == folder }) {
			return nil, header["lessons"].fault("lessons/%s has no lesson", folder)
		}
	}
	for _, file := range lessons {
		lesson, fits := file.narrowedTo(page.Variants)
		if !fits || !slices.Contains(folders, file.folder) {
			continue
		}
		if slices.ContainsFunc(page.Lessons, func(l Lesson) bool { return l.Anchor == lesson.Anchor }) {
			return nil, file.fault("the page %s already has a lesson named %s", page.Name, lesson.Anchor)
		}
		page.Lessons, shown[file.file] = append(page.Lessons, lesson), true
	}
	page.Intro, err = render(s.header.text)
	return page, err
}

// narrowedTo returns the lesson as a page on those variants shows it, or false if it has no place there.
func (l Lesson) narrowedTo(variants []draughts.Variant) (Lesson, bool) {
	if len(variants) > 1 {
		return l, true
	}
	example := l.exampleIn(variants[0])
	if example == nil {
		return l, false
	}
	l.Examples, l.Title = []*Example{example}, cmp.Or(example.title, l.Title)
	return l, true
}
