package tablebase

import (
	"strings"

	"github.com/kingme-draughts/kingme/draughts"
)

// MaxPieces returns the most pieces for which a variant's tables can be built.
// One more would take a hundred gigabytes or so.
func MaxPieces(v draughts.Variant) int {
	if v.Rules().Size > 8 {
		return mostPieces - 1
	}
	return mostPieces
}

const mostPieces = 6

// army is what one side has.
type army struct{ men, kings int }

func (a army) pieces() int { return a.men + a.kings }

func (a army) String() string { return strings.Repeat("K", a.kings) + strings.Repeat("m", a.men) }

// material names a table: the pieces of the side to move, and of its opponent.
type material struct{ own, other army }

const materialCodes = 1 << 12

func materialOf(p draughts.Position) material {
	own, other, kings := p.Pieces(p.Turn()), p.Pieces(p.Turn().Opponent()), p.Kings()
	return material{army{(own &^ kings).Len(), (own & kings).Len()}, army{(other &^ kings).Len(), (other & kings).Len()}}
}

func (m material) code() int {
	return (m.own.men<<9 | m.own.kings<<6 | m.other.men<<3 | m.other.kings) % materialCodes
}

func (m material) pieces() int { return m.own.pieces() + m.other.pieces() }

// swapped is the material after a move that takes and crowns nothing.
func (m material) swapped() material { return material{m.other, m.own} }

// halves lists the one or two tables that are solved together.
func (m material) halves() []material {
	if m == m.swapped() {
		return []material{m}
	}
	return []material{m, m.swapped()}
}

// crownings lists the tables that a crowning leads to from either half.
func (m material) crownings() (after []material) {
	for _, half := range m.halves() {
		if half.own.men > 0 {
			after = append(after, material{half.other, army{half.own.men - 1, half.own.kings + 1}})
		}
	}
	return after
}

func (m material) String() string { return m.own.String() + "-" + m.other.String() }

// endings lists one half of every ending up to so many pieces, each after all
// that it can lead to.
func endings(pieces int) (all []material) {
	for total := 2; total <= pieces; total++ {
		for men := range total + 1 {
			for otherMen := range men/2 + 1 {
				for otherKings := range total - men + 1 {
					m := material{army{men - otherMen, total - men - otherKings}, army{otherMen, otherKings}}
					if m.own.pieces() > 0 && m.other.pieces() > 0 && (m.own.men > otherMen || m.own.kings >= otherKings) {
						all = append(all, m)
					}
				}
			}
		}
	}
	return all
}
