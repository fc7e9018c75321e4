package draughts

import (
	"fmt"
	"slices"
	"strings"
)

// Variant names a set of rules.
type Variant uint8

// The variants.
const (
	American Variant = iota
	Russian
	International
)

// Crowning says what becomes of a man that reaches the far row in a capture.
type Crowning string

// The ways to crown a capturing man.
const (
	CrownAndStop     Crowning = "crown_and_stop"     // it is crowned, and the turn ends
	CrownAndContinue Crowning = "crown_and_continue" // it is crowned, and goes on as a king
	CrownAtEnd       Crowning = "crown_at_end"       // it goes on as a man, and is crowned only if it ends there
)

// Rules is all that sets one variant apart from another.
type Rules struct {
	Name                string // as written in a sentence: "American"
	Size                int    // squares along an edge
	Men                 int    // men a side at the start
	MenCaptureBackward  bool
	FlyingKings         bool // kings move and capture over any distance
	Majority            bool // of several captures, one that takes most pieces must be played
	Crowning            Crowning
	CapturedLeaveAtOnce bool // jumped pieces leave at each jump, not when the move ends
	First               Side // who moves first officially
	Notation            Notation
	GameType            int // the variant's number in PDN
	Draws               []DrawRule
}

var variants = [...]Rules{
	American: {
		Name: "American", Size: 8, Men: 12,
		Crowning: CrownAndStop, CapturedLeaveAtOnce: true,
		First: Black, Notation: Numeric, GameType: 21,
		Draws: []DrawRule{
			{Reason: KingMovesOnly, Article: "WCDF 1.32.2", Plies: 80},
		},
	},
	Russian: {
		Name: "Russian", Size: 8, Men: 12,
		MenCaptureBackward: true, FlyingKings: true, Crowning: CrownAndContinue,
		First: White, Notation: Algebraic, GameType: 25,
		Draws: []DrawRule{
			{Reason: KingMovesOnly, Article: "7.2.4, 7.2.5", Plies: 30},
			{Reason: LongDiagonal, Article: "7.2.7", Plies: 10},
			{Reason: SameMaterial, Article: "7.2.8", Plies: 10, FewestPieces: 2, MostPieces: 3},
			{Reason: SameMaterial, Article: "7.2.6", Plies: 60, FewestPieces: 4, MostPieces: 5},
			{Reason: SameMaterial, Article: "7.2.6", Plies: 120, FewestPieces: 6, MostPieces: 7},
		},
	},
	International: {
		Name: "International", Size: 10, Men: 20,
		MenCaptureBackward: true, FlyingKings: true, Majority: true, Crowning: CrownAtEnd,
		First: White, Notation: Numeric, GameType: 20,
		Draws: []DrawRule{
			{Reason: KingMovesOnly, Article: "FMJD 6.2", Plies: 50},
			{Reason: LongDiagonal, Article: "FMJD 6.3", Plies: 10},
			{Reason: ThreeAgainstKing, Article: "FMJD 6.3", Plies: 32},
			{Reason: TwoAgainstKing, Article: "FMJD 6.4", Plies: 10},
		},
	},
}

// Variants lists every variant.
func Variants() []Variant { return []Variant{American, Russian, International} }

// ParseVariant reads "american", "russian" or "international", in any case.
func ParseVariant(name string) (Variant, error) {
	for _, v := range Variants() {
		if strings.EqualFold(name, variants[v].Name) {
			return v, nil
		}
	}
	return 0, fmt.Errorf("unknown variant %.40q: use american, russian or international", name)
}

// Rules returns a copy of the variant's rules.
func (v Variant) Rules() Rules {
	rules := variants[v]
	rules.Draws = slices.Clone(rules.Draws)
	return rules
}

// Start returns the official starting position.
func (v Variant) Start() Position {
	rules := &variants[v]
	setup := Setup{Variant: v, Turn: rules.First}
	for i := range rules.Men {
		setup.Black |= numbering[v].squares[1+i].Set()
		setup.White |= numbering[v].squares[v.Squares().Len()-i].Set()
	}
	return setup.unchecked()
}

// String returns the name that ParseVariant reads, in lower case.
func (v Variant) String() string {
	return [...]string{American: "american", Russian: "russian", International: "international"}[v]
}

// MarshalText writes the variant as String does.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads a variant as ParseVariant does.
func (v *Variant) UnmarshalText(text []byte) error {
	parsed, err := ParseVariant(string(text))
	if err == nil {
		*v = parsed
	}
	return err
}
