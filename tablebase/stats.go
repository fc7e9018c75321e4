package tablebase

import (
	"context"

	"github.com/kingme-draughts/kingme/draughts"
)

// Stats counts the positions of one table, with White to move and no symmetry
// removed. Wins, Draws and Losses are as if there were no move limits.
type Stats struct {
	Mover, Other        string // their pieces, as "KKm" for two kings and a man
	Wins, Draws, Losses int64
	CutShort            int64             // the wins that the draw rules make draws
	Longest             int               // of the wins, in plies to the end
	LongestWin          draughts.Position // one that takes that long
	Bytes               int64             // of the file
}

// Stats calls each for every table of a variant up to so many pieces.
func (t *Tables) Stats(ctx context.Context, v draughts.Variant, pieces int, each func(Stats) error) error {
	j, err := t.newJob(v, pieces, BuildOptions{})
	if err != nil {
		return err
	}
	for _, ending := range j.endings {
		for _, m := range ending.halves() {
			f, err := t.file(j.board, m)
			if err != nil {
				return err
			}
			if err := j.hold(ctx, []material{m}); err != nil {
				return err
			}
			stats := j.count(m)
			stats.Bytes = int64(f.end(blocksFor(f.cells) - 1))
			if err := each(stats); err != nil {
				return err
			}
		}
	}
	return nil
}

func (j *job) count(m material) Stats {
	stats, table := Stats{Mover: m.own.String(), Other: m.other.String()}, j.tables[m.code()]
	var results [3]int64
	for ownMen := range j.board.menSets[m.own.men] {
		for otherMen := range j.board.menSets[m.other.men] {
			s := j.board.slice(m, ownMen, otherMen)
			for place, p := range s.all() {
				c := table[s.start+place]
				v := c.unlimited()
				results[v.result()-Loss]++
				if v > drawn && c.near == 0 {
					stats.CutShort++
				}
				if v > drawn && v.plies() > stats.Longest {
					stats.Longest, stats.LongestWin = v.plies(), p
				}
			}
		}
	}
	stats.Losses, stats.Draws, stats.Wins = results[0], results[1], results[2]
	return stats
}
