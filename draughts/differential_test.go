package draughts

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomPosition scatters pieces, from a bare ending to a crowded board.
func randomPosition(rng *rand.Rand, v Variant) Position {
	setup := Setup{Variant: v, Turn: Side(rng.IntN(2))}
	white, black, kings := rng.Float64()*0.35, rng.Float64()*0.35, rng.Float64()
	for sq := range v.Squares().All() {
		switch roll := rng.Float64(); {
		case roll < white:
			setup.White |= sq.Set()
		case roll < white+black:
			setup.Black |= sq.Set()
		default:
			continue
		}
		if rng.Float64() < kings*kings {
			setup.Kings |= sq.Set()
		}
	}
	setup.Kings |= setup.White&v.CrowningRow(White) | setup.Black&v.CrowningRow(Black)
	return setup.unchecked()
}

// compareWithSlow checks the moves, their count, their routes and their text.
func compareWithSlow(t *testing.T, p Position) {
	t.Helper()
	want := map[string]Position{}
	for _, m := range slowFrom(p).moves() {
		var route Route
		for _, c := range m.route {
			route = append(route, c.square())
		}
		want[Customary.Route(p, route)] = m.after.position()
	}

	got, moves := map[string]Position{}, p.Moves()
	for i, m := range moves {
		if slices.Contains(moves[:i], m) {
			t.Fatalf("%v: %v is listed twice", p, m)
		}
		for _, route := range p.Routes(m) {
			text := Customary.Route(p, route)
			got[text] = p.Play(m)
			if len(got) > 40 {
				continue // reading them all would take quadratic time
			}
			if read, readRoute, err := p.ParseRoute(text); read != m || !slices.Equal(route, readRoute) {
				t.Fatalf("%v: %s reads as %v by %v, %v", p, text, read, readRoute, err)
			}
		}
	}
	listed := 0
	for m, routes := range p.AllRoutes() {
		if m != moves[listed] || !slices.EqualFunc(routes, p.Routes(m), slices.Equal) {
			t.Fatalf("%v: AllRoutes gives %v by %v", p, m, routes)
		}
		listed++
	}
	var list MoveList
	if count := p.Generate(&list); listed != count || !maps.Equal(got, want) || count != len(moves) {
		t.Fatalf("%v: %d moves counted, %d listed\n got %v\nwant %v", p, count, len(moves), got, want)
	}
	if len(moves) > 0 && list.Capturing() != moves[0].IsCapture() {
		t.Fatalf("%v: Capturing is %v", p, list.Capturing())
	}
}

func TestAgreesWithSlowTwinOnRandomPositions(t *testing.T) {
	for _, v := range Variants() {
		t.Run(v.String(), func(t *testing.T) {
			t.Parallel()
			rng, rounds := rand.New(rand.NewPCG(1, uint64(v))), 6000
			if *long {
				rounds *= 50
			}
			for range rounds {
				compareWithSlow(t, randomPosition(rng, v))
			}
		})
	}
}

func TestAgreesWithSlowTwinInRandomGames(t *testing.T) {
	for _, v := range Variants() {
		rng := rand.New(rand.NewPCG(2, uint64(v)))
		for range 30 {
			game := NewGame(v.Start())
			for !game.Outcome().Over() {
				compareWithSlow(t, game.Position())
				moves := game.Position().Moves()
				if err := game.Play(moves[rng.IntN(len(moves))]); err != nil {
					t.Fatal(err)
				}
			}
			for positions := game.Positions(); game.Undo(); {
				if game.Position() != positions[game.Plies()] || game.Outcome().Over() {
					t.Fatalf("undo to ply %d gave %v, %v", game.Plies(), game.Position(), game.Outcome())
				}
			}
		}
	}
}

func TestMoreCapturesThanAListHolds(t *testing.T) {
	p := mustFEN(t, Russian, "B:W6,7,8,14,15,16,22,23,24:BK1,K3,K5,K13,K21,K29,K30,K32")
	var list MoveList
	if p.Generate(&list); len(list.overflow) == 0 {
		t.Fatal("the list did not overflow")
	}
	compareWithSlow(t, p)
}

func TestThousandsOfRoutes(t *testing.T) {
	compareWithSlow(t, mustFEN(t, International, "B:W7-10,17,20,21,23,30,31,40-43:BK1,K3,K5,K6,K12,K25,K26,K45,K46,K50"))
}

// A route is accepted exactly when it fits a legal one, and otherwise refused
// with a rule that has a text.
func TestRandomRoutesAreJudgedByTheRules(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for range 20000 {
		v := Variants()[rng.IntN(3)]
		p, squares := randomPosition(rng, v), slices.Collect(v.Squares().All())
		given := Route{squares[rng.IntN(len(squares))]}
		for range 1 + rng.IntN(2) {
			ray := rays[given[len(given)-1]][rng.IntN(2)]
			onDiagonal := append(slices.Collect(((ray.up | ray.down) & v.Squares()).All()), squares[0])
			given = append(given, onDiagonal[rng.IntN(len(onDiagonal))])
		}
		m, err := p.ParseMove(Customary.Route(p, given))
		var refusal *MoveError
		if err == nil && (!p.IsLegal(m) || m.From() != given[0]) || err != nil && (!errors.As(err, &refusal) || ruleTexts[refusal.Rule] == "") {
			t.Fatalf("%v: %v gave %v, %v", p, given, m, err)
		}
		if refusal != nil && !v.Rules().FlyingKings && refusal.Rule == LandToContinue || refusal != nil && v.Rules().FlyingKings && refusal.Rule == KingStepsOnce {
			t.Fatalf("%v: %v is refused by another variant's rule: %v", p, given, err)
		}
	}
}

func TestReversibleMovesAreTheKingsReach(t *testing.T) {
	for _, v := range Variants() {
		for _, fen := range []string{"W:WK10,K19,K23,21,28:BK1,K30,K4,5,12", "B:WK29,K31,21,28:BK1,K3,5,12", "W:WK22,26:B18,K1"} {
			p, err := v.ParseFEN(fen)
			if err != nil {
				t.Fatal(err)
			}
			var list MoveList
			total, reach := p.Generate(&list), 0
			for king := range (p.own & p.kings).All() {
				if !list.Capturing() {
					reach += v.KingReach(king, p.Occupied()).Len()
				}
			}
			dropped, kept := list.DropReversible(), slices.Collect(list.All())
			want := slices.DeleteFunc(p.Moves(), func(m Move) bool { return !m.IsCapture() && p.kings.Has(m.From()) })
			if dropped != reach || dropped+len(kept) != total || !slices.Equal(kept, want) || len(p.Mirror().Moves()) != total {
				t.Errorf("%v %s: dropped %d of %d, want %d; kept %v", v, fen, dropped, total, reach, kept)
			}
		}
	}
}
