package tablebase

// Result is what best play gives the side to move.
type Result int8

// The results. The opponent's is the negative.
const (
	Loss Result = iota - 1
	Draw
	Win
)

// String returns "loss", "draw" or "win".
func (r Result) String() string { return [...]string{"loss", "draw", "win"}[r-Loss] }

// MarshalText writes the result as String does.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// value is a result and a distance. The side to move prefers a higher one.
type value int16

const (
	drawn  value = 0
	wonNow value = 1000
)

func decided(r Result, plies int) value { return value(r) * (wonNow - value(plies)) }

func (v value) result() Result { return Result(min(max(v, -1), 1)) }

// plies returns the distance of a win or a loss.
func (v value) plies() int { return int(wonNow - max(v, -v)) }

// before returns the value of the move that leads to v.
func (v value) before() value { return value(v.result()) - v }

// within returns v, or a draw if it takes more plies than limit.
func (v value) within(limit int) value {
	if v.plies() > limit {
		return drawn
	}
	return v
}

// cell is what a table holds for a position. Zero is a draw.
type cell struct {
	// far is one more than the plies to the end, if no move limit applies.
	far uint8
	// near is the plies to the end of the ending's span, under fresh draw
	// counts. It is negative, and one more, for a loss.
	near int8
}

const mostFar, mostNear = 254, 126

// lostCell stands for a position whose mover has no piece left.
var lostCell = cell{farOf(-wonNow), nearOf(-wonNow)}

func farOf(v value) uint8 {
	if v == drawn {
		return 0
	}
	return uint8(v.plies() + 1)
}

func nearOf(v value) int8 {
	switch {
	case v > drawn:
		return int8(v.plies())
	case v < drawn:
		return int8(-1 - v.plies())
	}
	return 0
}

// The values of each byte. Looking them up takes no branch.
var unlimitedValues, limitedValues = func() (unlimited, limited [256]value) {
	for plies := range mostFar + 1 {
		v := decided(Result(plies%2*2-1), plies) // the winner makes the last move
		unlimited[farOf(v)] = v
	}
	for plies := range mostNear + 1 {
		for _, v := range []value{decided(Loss, plies), decided(Win, plies+1)} {
			limited[uint8(nearOf(v))] = v
		}
	}
	return unlimited, limited
}()

func (c cell) unlimited() value { return unlimitedValues[c.far] }

func (c cell) limited() value { return limitedValues[uint8(c.near)] }
