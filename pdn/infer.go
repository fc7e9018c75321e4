package pdn

import (
	"fmt"
	"slices"

	"github.com/kingme-draughts/kingme/draughts"
)

// A file's variant is settled once it leads by decisiveLead games, and
// otherwise by all the games within surveyBytes of the first that needs it.
const (
	surveyBytes  = 4 << 20
	decisiveLead = 16
)

// survey is the evidence on the variant of the games that do not state one.
type survey struct {
	until int64 // the offset in the file up to which games are counted

	games     int // that have moves or state their variant
	votes     [len(dialects)]int
	algebraic int // of games, those written with letters

	positions, large int // games without moves, and those that need 10×10
}

// count adds the game that b has parsed.
func (s *survey) count(b *builder) {
	v, stated, err := statedVariant(b.tags)
	if b.fault != nil || err != nil {
		return
	}
	fitting := []draughts.Variant{v}
	if !stated {
		fitting, _ = b.tryAll()
	}
	if !stated && !b.playable {
		if len(fitting) > 0 && known(b.tags.Get("FEN")) {
			s.positions++
			if fitting[0] == draughts.International {
				s.large++
			}
		}
		return
	}
	if s.games++; b.algebraic() {
		s.algebraic++
	}
	for _, v := range fitting {
		s.votes[v]++
	}
}

func (s *survey) decisive() bool {
	votes := s.votes
	slices.Sort(votes[:])
	return votes[len(votes)-1]-votes[len(votes)-2] >= decisiveLead
}

// verdict is what a survey has found. A variant is firm if most games bear it
// out, and only then is it given to games that have no moves.
type verdict struct {
	variant     draughts.Variant
	found, firm bool
}

func (s *survey) verdict() verdict {
	most := slices.Max(s.votes[:])
	if most == 0 {
		found := s.large > 0 && 2*s.large >= s.positions
		return verdict{draughts.International, found, found}
	}
	leaders := slices.DeleteFunc(draughts.Variants(), func(v draughts.Variant) bool { return s.votes[v] < most })
	if s.large > 0 && slices.Contains(leaders, draughts.International) {
		leaders = []draughts.Variant{draughts.International}
	}
	leaders = byCustom(leaders, 2*s.algebraic > s.games)
	return verdict{leaders[0], len(leaders) == 1, len(leaders) == 1 && 2*most >= s.games}
}

// byCustom chooses between the 8×8 variants, where both fit, by the notation.
func byCustom(fitting []draughts.Variant, algebraic bool) []draughts.Variant {
	custom, other := draughts.American, draughts.Russian
	if algebraic {
		custom, other = other, custom
	}
	if !slices.Contains(fitting, custom) {
		return fitting
	}
	return slices.DeleteFunc(fitting, func(v draughts.Variant) bool { return v == other })
}

// tryAll returns the variants in which the game is legal, and the faults that
// it has in the others.
func (b *builder) tryAll() (fitting []draughts.Variant, faults [len(dialects)]*fault) {
	for _, v := range draughts.Variants() {
		// From a set-up position, many Czech or Spanish games would pass for American.
		doubtful := v == draughts.American && b.algebraic() && known(b.tags.Get("FEN"))
		if _, faults[v] = b.build(v, false); faults[v] == nil && !doubtful {
			fitting = append(fitting, v)
		}
	}
	return fitting, faults
}

// buildStated builds a game whose variant is given, and says so if it is wrongly given.
func (b *builder) buildStated(v draughts.Variant) (*Game, *fault) {
	game, fault := b.build(v, true)
	if fault != nil && b.playable {
		if fitting, _ := b.tryAll(); len(fitting) > 0 {
			fault.err = fmt.Errorf("%w; the GameType or variant given is %s, but the moves are legal as %s",
				fault.err, dialects[v].name, dialects[byCustom(fitting, b.algebraic())[0]].name)
		}
	}
	return game, fault
}

// buildInferred builds a game that does not state its variant.
func (b *builder) buildInferred(file verdict) (*Game, *fault) {
	guided := file.firm || file.found && b.playable
	if guided {
		if game, fault := b.build(file.variant, false); fault == nil {
			return game, nil
		}
	}
	fitting, faults := b.tryAll()
	if b.playable {
		fitting = byCustom(fitting, b.algebraic())
	}
	switch {
	case len(fitting) == 0:
		v := b.likeliest(faults, file)
		if b.playable {
			faults[v].err = fmt.Errorf("%w; %w (the nearest is %s)", faults[v].err, ErrNoVariantFits, dialects[v].name)
		}
		return nil, faults[v]
	case len(fitting) == 1 && (!guided || b.standsApart(fitting[0])):
		return b.build(fitting[0], false)
	case guided:
		fault := faults[file.variant]
		fault.err = fmt.Errorf("%w; the file is read as %s, but this game fits %s and has no GameType to say so",
			fault.err, dialects[file.variant].name, dialects[fitting[0]].name)
		return nil, fault
	case b.playable:
		return nil, &fault{err: fmt.Errorf("%w: the moves fit %s and %s", ErrUnknownVariant, dialects[fitting[0]].name, dialects[fitting[1]].name)}
	}
	return nil, &fault{err: fmt.Errorf("%w: it has no moves", ErrUnknownVariant)}
}

// standsApart reports whether a game that fits v, and not its file's variant,
// is plainly of v. Otherwise it may be a faulty game that fits by chance.
func (b *builder) standsApart(v draughts.Variant) bool {
	switch v {
	case draughts.American:
		return b.playable && !b.algebraic() && !known(b.tags.Get("FEN"))
	case draughts.Russian:
		return b.algebraic()
	}
	return b.playable
}

// likeliest returns the variant in which a game gets furthest. The file's
// variant breaks a tie, and then the way that its squares are written.
func (b *builder) likeliest(faults [len(dialects)]*fault, file verdict) draughts.Variant {
	best := draughts.American
	switch {
	case b.algebraic():
		return draughts.Russian
	case file.found:
		best = file.variant
	case slices.ContainsFunc(b.codes, func(c code) bool { return dialects[best].squares.named[c] == offBoard }):
		best = draughts.International
	}
	for v, fault := range faults {
		if fault.offset > faults[best].offset {
			best = draughts.Variant(v)
		}
	}
	return best
}
