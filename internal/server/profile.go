package server

import (
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const longestName = 24

type profileView struct {
	Name string `json:"name"` // empty for a guest who has chosen none
	Bot  bool   `json:"bot"`
}

// readName tidies a nickname. It refuses the characters that could hide it, or
// turn the text around it.
func readName(text string) (string, error) {
	name := norm.NFC.String(strings.Join(strings.Fields(text), " "))
	for _, r := range name {
		if !unicode.IsGraphic(r) && !unicode.Is(unicode.Join_Control, r) {
			return "", badRequest("name: must not hold the control character %U", r)
		}
	}
	if length := utf8.RuneCountInString(name); length > longestName {
		return "", badRequest("name: must be at most %d characters, not %d", longestName, length)
	}
	return name, nil
}

func (s *Server) showProfile(w http.ResponseWriter, r *http.Request) error {
	profile, err := s.store.Profile(r.Context(), string(caller(r)))
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, profileView(profile))
}

func (s *Server) rename(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Name string `json:"name"`
	}
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	profile, err := s.store.Profile(r.Context(), string(caller(r)))
	if err != nil {
		return err
	}
	if profile.Name, err = readName(body.Name); err != nil {
		return err
	}
	if err := s.mayCreate(r, "new nicknames"); err != nil {
		return err
	}
	if err := s.store.SetProfile(string(caller(r)), profile); err != nil {
		return err
	}
	return respond(w, http.StatusOK, profileView(profile))
}
