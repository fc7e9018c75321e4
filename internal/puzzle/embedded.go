package puzzle

import (
	"embed"
	"slices"
	"sync"
	"time"

	"github.com/kingme-draughts/kingme/draughts"
)

//go:embed puzzles/*.txt
var files embed.FS

// The daily puzzle is for everybody: a real combination, but not the hardest.
const easiestDaily, hardestDaily = 900, 1500

// An Entry is a puzzle with what a player chooses it by.
type Entry struct {
	Puzzle `json:"-"`
	ID     string  `json:"id"`
	Rating int     `json:"rating"`
	Themes []Theme `json:"themes"`
}

// A Book is the embedded puzzles of one variant.
type Book []Entry

var books = map[draughts.Variant]func() Book{}

func init() {
	for _, v := range draughts.Variants() {
		books[v] = sync.OnceValue(func() Book { return readBook(v) })
	}
}

// Embedded returns a variant's puzzles, which are read when first asked for.
// The caller must not change them.
func Embedded(v draughts.Variant) Book { return books[v]() }

func readBook(v draughts.Variant) (book Book) {
	text, err := files.ReadFile("puzzles/" + v.String() + ".txt")
	if err != nil {
		panic(err)
	}
	c, err := Parse(v, string(text))
	if err != nil {
		panic(err)
	}
	for _, p := range c.Puzzles {
		book = append(book, Entry{Puzzle: p, ID: p.id(), Rating: p.Rating(), Themes: p.Themes()})
	}
	return book
}

// Find returns the puzzle with an ID.
func (b Book) Find(id string) (Entry, bool) {
	i := slices.IndexFunc(b, func(e Entry) bool { return e.ID == id })
	if i < 0 {
		return Entry{}, false
	}
	return b[i], true
}

// Daily returns the puzzle of the day that it is in UTC. None comes round again within a year.
func (b Book) Daily(now time.Time) Entry {
	fit := slices.DeleteFunc(slices.Clone(b), func(e Entry) bool { return e.Rating < easiestDaily || e.Rating > hardestDaily })
	return fit[int(now.Unix()/(24*60*60))%len(fit)]
}
