package web

import (
	"fmt"

	"github.com/kingme-draughts/kingme/draughts"
)

// differences are the rows of the comparison table. Each is named after its
// lesson, and reads its cells from the rules, so the table cannot be wrong.
var differences = []struct {
	anchor string
	// cell returns the end of the catalogue's key, and the number that goes in that message.
	cell func(draughts.Rules) (wording any, count int)
}{
	{"the-board", func(r draughts.Rules) (any, int) { return "size", r.Size }},
	{"pieces", func(r draughts.Rules) (any, int) { return "men", r.Men }},
	{"men-capture", func(r draughts.Rules) (any, int) { return r.MenCaptureBackward, 0 }},
	{"kings", func(r draughts.Rules) (any, int) { return r.FlyingKings, 0 }},
	{"majority", func(r draughts.Rules) (any, int) { return r.Majority, 0 }},
	{"crowning-in-a-capture", func(r draughts.Rules) (any, int) { return r.Crowning, 0 }},
	{"jumped-pieces", func(r draughts.Rules) (any, int) { return r.CapturedLeaveAtOnce, 0 }},
}

type comparisonRow struct {
	Anchor string
	Cells  []comparisonCell
}

type comparisonCell struct {
	Variant draughts.Variant
	Text    string
}

func (c catalogue) comparison(variants []draughts.Variant) ([]comparisonRow, error) {
	var rows []comparisonRow
	for _, difference := range differences {
		row := comparisonRow{Anchor: difference.anchor}
		for _, v := range variants {
			wording, count := difference.cell(v.Rules())
			message, err := c.lookup("compare", difference.anchor, fmt.Sprint(wording))
			if err != nil {
				return nil, err
			}
			row.Cells = append(row.Cells, comparisonCell{v, fill("count", count, message)})
		}
		rows = append(rows, row)
	}
	return rows, nil
}
