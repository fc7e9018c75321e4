package server

func (s *Server) puzzleRoutes() map[string]methods { return nil }
