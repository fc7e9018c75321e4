// Package tablebase builds and probes endgame tables, which hold the result of
// best play in every position with few pieces.
//
//	tables := tablebase.Open(dir)
//	defer tables.Close()
//	if err := tables.Build(ctx, draughts.Russian, 4, tablebase.BuildOptions{}); err != nil {
//		return err
//	}
//	answer, err := tables.Probe(ctx, game)
//
// Answers respect the variant's draw rules, with the counts as they stand in
// the game. [Tables.ProbeUnlimited] ignores them, as published tables do.
package tablebase
