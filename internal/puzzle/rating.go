package puzzle

// What each thing that a solver must see adds to a puzzle's rating. The weights
// are a judgement, not a fit to players' results.
const (
	baseRating  = 300
	perPiece    = 6   // on the board
	perOption   = 14  // among the first moves
	perOffer    = 200 // a step that gives a piece
	perQuiet    = 260 // a step that forces nothing
	perRun      = 40  // a step of the last dash for a king
	perChoice   = 90  // among the player's captures
	perForced   = 30  // a capture with no alternative
	perDefence  = 60  // a turn on which the opponent has a choice
	perDeficit  = 35  // each half man that the player is down at the worst
	ratingSteps = 10
)

// Rating estimates the puzzle's difficulty on an Elo scale, from about 400 for
// a choice between two captures to about 2000.
func (p Puzzle) Rating() int {
	o := p.outline()
	rating := baseRating + perPiece*p.Start.Occupied().Len() + perOption*choices(p.Start) + perDeficit*o.deepestDeficit()
	for i, s := range o.mine {
		switch {
		case choices(s.before) == 1:
			rating += perForced
		case s.move.IsCapture():
			rating += perChoice
		case s.offers():
			rating += perOffer
		case i > 0 && o.dashes(i):
			rating += perRun
			continue
		default:
			rating += perQuiet
		}
		if 2*i+1 < len(o.all) && choices(s.after) > 1 {
			rating += perDefence
		}
	}
	return rating / ratingSteps * ratingSteps
}

// dashes reports whether, from the player's move i on, one man just runs to be crowned.
func (o outline) dashes(i int) bool {
	for run := o.mine[i:]; !run[0].move.IsCapture() && !run[0].offers(); run = run[1:] {
		if len(run) == 1 || run[1].move.From() != run[0].move.To() {
			return len(run) == 1 && run[0].crowns()
		}
	}
	return false
}
