package endgame

import "github.com/kingme-draughts/kingme/draughts"

var endings = map[draughts.Variant][]struct {
	name string
	goal Goal
	fen  string
}{
	draughts.American: {
		{"opposition", Win, "W:WK7:BK17"},
		{"refuge", Hold, "W:WK6:BK14"},
		{"double_corner", Win, "W:WK18,K19:BK1"},
		{"breeches", Hold, "W:WK22:BK14,K23"},
		{"one_holds_two", Hold, "W:WK15:BK3,K4"},
		{"pin", Win, "W:WK11,K15:BK2,K25"},
		{"first_position", Win, "W:WK23,K27:B12,K28"},
		{"first_position_draw", Hold, "W:WK5,21:BK6,K10"},
		{"three_against_two", Win, "W:WK14,K18,K19:BK5,K28"},
	},
	draughts.Russian: {
		{"opposition", Win, "W:Wb2:Bc7"},
		{"king_against_men", Win, "W:WKc1:Bg7,h4"},
		{"corner_trap", Win, "W:WKd4,Ke5:BKa1"},
		{"double_diagonal", Win, "W:WKa7,Kf2:BKh2"},
		{"slip_away", Hold, "W:WKh2:BKa7,Kf2"},
		{"two_gifts", Win, "W:Wf4,f2,Ke1:BKf6"},
		{"long_diagonal", Hold, "W:WKh6:BKb8,Kg3,Kc1"},
		{"triangle_strikes", Win, "W:WKc3,Kc5,Kf4:BKe1"},
		{"petrov", Win, "W:WKa1,Kh2,Kh8:BKb4"},
	},
	draughts.International: {
		{"opposition", Win, "W:W38:B5"},
		{"king_against_men", Win, "W:WK12:B26,31"},
		{"corner_trap", Win, "W:WK19,K23:BK46"},
		{"double_diagonal", Win, "W:WK6,K22:BK45"},
		{"slip_away", Hold, "W:WK45:BK6,K22"},
		{"two_gifts", Win, "W:W7,K8,11:BK38"},
		{"net", Win, "W:WK16,K34,K47:BK35"},
		{"long_diagonal", Hold, "W:WK15:B8,27,K47"},
		{"three_kings", Hold, "W:WK35:BK2,K5,K11"},
		{"four_kings", Win, "W:WK17,K21,K26,K27:BK5"},
	},
}
