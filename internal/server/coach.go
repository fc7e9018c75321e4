package server

func (s *Server) coachRoutes() map[string]methods { return nil }
