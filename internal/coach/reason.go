package coach

import "github.com/kingme-draughts/kingme/draughts"

// A Reason says why a move is good or bad. Its sentence is the catalogue's
// message "why.KIND".
type Reason struct {
	Kind Kind          `json:"kind"`
	Side draughts.Side `json:"side"` // who makes the move
	// Gives and Takes are as the side that profits sees them.
	Gives Amount `json:"gives,omitzero"`
	Takes Amount `json:"takes,omitzero"`
	Moves int    `json:"moves,omitzero"` // to the end of the game
	Tip   Tip    `json:"-"`              // empty if none fits
}

// An Amount is a number of pieces.
type Amount struct {
	Count int    `json:"count"`
	Of    string `json:"of"` // "men", "kings", or "pieces" for some of each
}

// A Kind is a sort of reason.
type Kind string

// What is wrong with a move.
const (
	stepsIntoJump     Kind = "steps_into_jump"
	opensGap          Kind = "opens_gap"
	ignoresThreat     Kind = "ignores_threat"
	badExchange       Kind = "bad_exchange"
	allowsShot        Kind = "allows_shot"
	allowsTrap        Kind = "allows_trap"
	allowsGain        Kind = "allows_gain"
	allowsKing        Kind = "allows_king"
	allowsBreak       Kind = "allows_breakthrough"
	allowsCombination Kind = "allows_combination"
	allowsWin         Kind = "allows_win"
	allowsDraw        Kind = "allows_draw"
	repeats           Kind = "repeats"
	usesUpCount       Kind = "uses_up_count"
	missesJump        Kind = "misses_jump"
	missesShot        Kind = "misses_shot"
	missesTrap        Kind = "misses_trap"
	missesGain        Kind = "misses_gain"
	missesKing        Kind = "misses_king"
	missesWin         Kind = "misses_win"
	runsOutOfRoom     Kind = "runs_out_of_room"
	leavesBackRow     Kind = "leaves_back_row"
	goesToEdge        Kind = "goes_to_edge"
	poorTrade         Kind = "poor_trade"
	losesWorse        Kind = "loses_worse"
	losesLead         Kind = "loses_lead"
	losesGround       Kind = "loses_ground"
)

// What is right with a move.
const (
	onlyMove     Kind = "only_move"
	winsGame     Kind = "wins_game"
	resists      Kind = "resists"
	draws        Kind = "draws"
	takesFree    Kind = "takes_free"
	recaptures   Kind = "recaptures"
	winsExchange Kind = "wins_exchange"
	playsShot    Kind = "plays_shot"
	setsTrap     Kind = "sets_trap"
	crowns       Kind = "crowns"
	headsForKing Kind = "heads_for_king"
	meetsThreat  Kind = "meets_threat"
	trades       Kind = "trades"
	onlyGoodMove Kind = "only_good_move"
	bestJump     Kind = "best_jump"
	limitsLoss   Kind = "limits_loss"
	avoidsLoss   Kind = "avoids_loss"
	threatens    Kind = "threatens"
	takesCentre  Kind = "takes_centre"
	staysSafe    Kind = "stays_safe"
)

// Kinds lists every Kind, for those who word them.
func Kinds() []Kind {
	return []Kind{
		stepsIntoJump, opensGap, ignoresThreat, badExchange, allowsShot, allowsTrap, allowsGain, allowsKing, allowsBreak,
		allowsCombination, allowsWin, allowsDraw, repeats, usesUpCount, missesJump, missesShot, missesTrap, missesGain,
		missesKing, missesWin, runsOutOfRoom, leavesBackRow, goesToEdge, poorTrade, losesWorse, losesLead, losesGround,
		onlyMove, winsGame, resists, draws, takesFree, recaptures, winsExchange, playsShot, setsTrap, crowns, headsForKing,
		meetsThreat, trades, onlyGoodMove, bestJump, limitsLoss, avoidsLoss, threatens, takesCentre, staysSafe,
	}
}

// A Tip is the anchor of a strategy lesson in the guide.
type Tip string

const (
	centreTip        Tip = "centre"
	edgeTip          Tip = "edge"
	backRowTip       Tip = "back-row"
	sacrificeTip     Tip = "sacrifice"
	multiJumpTip     Tip = "set-up-a-multi-jump"
	spotJumpsTip     Tip = "spot-a-multi-jump"
	kingsWorthTip    Tip = "worth-of-a-king"
	costlyKingTip    Tip = "costly-king"
	noSafeSideTip    Tip = "no-safe-side"
	crownInJumpTip   Tip = "crown-in-mid-jump"
	forcedRepliesTip Tip = "forced-replies"
	countExchangeTip Tip = "count-the-exchange"
	tradeTooFarTip   Tip = "do-not-trade-too-far"
)

// Tips lists every Tip that the coach may give in a variant.
func Tips(v draughts.Variant) []Tip {
	return append(map[draughts.Variant][]Tip{
		draughts.Russian:       {noSafeSideTip, crownInJumpTip},
		draughts.International: {forcedRepliesTip, countExchangeTip, tradeTooFarTip},
	}[v], centreTip, edgeTip, backRowTip, sacrificeTip, multiJumpTip, spotJumpsTip, kingsWorthTip, costlyKingTip)
}
