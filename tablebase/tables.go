package tablebase

// Tables is a folder of endgame tables.
type Tables struct{}
