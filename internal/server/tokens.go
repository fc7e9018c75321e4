package server

import (
	"crypto/rand"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/kingme-draughts/kingme/internal/store"
)

const (
	maxTokens     = 20 // for one owner
	tokenIDLength = 10
)

type tokenView struct {
	ID      string    `json:"id"`
	Kind    string    `json:"kind"`
	Name    string    `json:"name"`
	Created time.Time `json:"created"`
}

func viewToken(t store.Token) tokenView {
	view := tokenView{ID: t.ID, Kind: "bot", Name: t.Name, Created: t.Created}
	if t.Player == t.Owner {
		view.Kind = "device"
	}
	return view
}

func (s *Server) listTokens(w http.ResponseWriter, r *http.Request) error {
	tokens, err := s.store.Tokens(r.Context(), string(caller(r)))
	if err != nil {
		return err
	}
	views := make([]tokenView, len(tokens))
	for i, token := range tokens {
		views[i] = viewToken(token)
	}
	return respond(w, http.StatusOK, map[string]any{"tokens": views})
}

// issueToken makes a token for another of the caller's devices, or for a new
// bot. This answer is the only place where its secret is ever shown.
func (s *Server) issueToken(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Kind string `json:"kind"`
		Name string `json:"name"`
	}
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	forBot, err := choose("kind", body.Kind, map[string]bool{"bot": true, "device": false})
	if err != nil {
		return err
	}
	name, err := readName(body.Name)
	if err != nil {
		return err
	}
	if forBot != (name != "") {
		return badRequest("name: a bot needs one, and a device takes none")
	}
	if err := s.mayIssueToken(r); err != nil {
		return err
	}

	owner, secret := string(caller(r)), issuedPrefix+rand.Text()
	token := store.Token{
		ID: strings.ToLower(rand.Text()[:tokenIDLength]), Owner: owner, Player: owner, Name: name,
		Created: time.Now().UTC().Truncate(time.Millisecond),
	}
	var link *linkView
	if forBot {
		token.Player = hashSecret(rand.Text())
		err = s.store.SetProfile(token.Player, store.Profile{Name: name, Bot: true})
	} else {
		// Browsers send nothing after the # to any server, nor to its log.
		link, err = s.viewLink(r, "/me#"+secret)
	}
	if err != nil {
		return err
	}
	if err := s.store.AddToken(hashSecret(secret), token); err != nil {
		return err
	}
	return respond(w, http.StatusCreated, struct {
		tokenView
		Token string    `json:"token"`
		Link  *linkView `json:"link,omitempty"`
	}{viewToken(token), secret, link})
}

// mayIssueToken refuses a bot, whose own tokens would outlive its revoking.
func (s *Server) mayIssueToken(r *http.Request) error {
	profile, badProfile := s.store.Profile(r.Context(), string(caller(r)))
	tokens, badTokens := s.store.Tokens(r.Context(), string(caller(r)))
	switch err := errors.Join(badProfile, badTokens); {
	case err != nil:
		return err
	case profile.Bot:
		return refuse(http.StatusForbidden, "not_for_bots", "a bot cannot issue tokens; its owner can")
	case len(tokens) >= maxTokens:
		return refuse(http.StatusConflict, "too_many_tokens", "you have %d tokens and links already; revoke one first", len(tokens))
	}
	return s.mayCreate(r, "new tokens")
}

func (s *Server) revokeToken(w http.ResponseWriter, r *http.Request) error {
	err := s.store.RevokeToken(string(caller(r)), r.PathValue("id"))
	if errors.Is(err, store.ErrNoToken) {
		return refuse(http.StatusNotFound, "not_found", "you have no token with that id")
	} else if err != nil {
		return err
	}
	return s.listTokens(w, r)
}

// adoptIdentity makes a browser the player of a private link.
func (s *Server) adoptIdentity(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Token string `json:"token"`
	}
	if err := readBody(w, r, &body); err != nil {
		return err
	}
	who, err := s.lookUp(r.Context(), hashSecret(body.Token))
	if err != nil {
		return err
	}
	profile, err := s.store.Profile(r.Context(), string(who.player))
	if err != nil {
		return err
	}
	s.setCookie(w, body.Token)
	return respond(w, http.StatusOK, profileView(profile))
}
