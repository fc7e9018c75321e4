package server

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"path"
	"strings"

	"github.com/kingme-draughts/kingme/internal/play"
	"github.com/kingme-draughts/kingme/internal/store"
)

const (
	guestCookie    = "kingme_guest"
	cookieSeconds  = 400 * 24 * 60 * 60 // the longest that browsers allow
	minTokenLength = 16
	// issuedPrefix marks the tokens that the server has made, which it can revoke.
	issuedPrefix = "kingme_"
)

var errRevoked = refuse(http.StatusUnauthorized, "bad_token", "this token has been revoked, or is mistyped")

// An identity is who a secret stands for. Only hashes of secrets are kept, so
// that a copy of the database lets nobody move for anybody.
type identity struct {
	player play.Player
	issued string // the hash of the token, if it is one that can be revoked
}

type identityKey struct{}

// identityOf returns who sent a request to the API.
func identityOf(r *http.Request) identity {
	return r.Context().Value(identityKey{}).(identity)
}

func caller(r *http.Request) play.Player {
	return identityOf(r).player
}

func hashSecret(secret string) string {
	hash := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(hash[:])
}

// resolve looks up an issued token. Any other secret is a guest's own, and its hash is the guest.
func (s *Server) resolve(ctx context.Context, secret string) (identity, error) {
	hash := hashSecret(secret)
	if !strings.HasPrefix(secret, issuedPrefix) {
		return identity{player: play.Player(hash)}, nil
	}
	return s.lookUp(ctx, hash)
}

func (s *Server) lookUp(ctx context.Context, hash string) (identity, error) {
	player, err := s.store.TokenPlayer(ctx, hash)
	if errors.Is(err, store.ErrNoToken) {
		err = errRevoked
	}
	return identity{play.Player(player), hash}, err
}

// checkToken refuses an identity whose token has been revoked since it was resolved.
func (s *Server) checkToken(ctx context.Context, who identity) (err error) {
	if who.issued != "" {
		_, err = s.lookUp(ctx, who.issued)
	}
	return err
}

// identify finds out who calls the API. Each page renews the cookie, so that a
// regular player never loses their games; assets are cached, and so carry none.
func (s *Server) identify(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/api/") {
			who, err := s.authenticate(w, r)
			if err != nil {
				s.fail(w, r, err)
				return
			}
			r = r.WithContext(context.WithValue(r.Context(), identityKey{}, who))
		} else if path.Ext(r.URL.Path) == "" {
			secret, _ := cookieSecret(r)
			s.setCookie(w, secret)
		}
		next.ServeHTTP(w, r)
	})
}

// authenticate goes by the bearer token or, failing that, the cookie. Other
// kinds of authorization are a proxy's business.
func (s *Server) authenticate(w http.ResponseWriter, r *http.Request) (identity, error) {
	if scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		if token = strings.TrimSpace(token); len(token) < minTokenLength {
			return identity{}, refuse(http.StatusUnauthorized, "bad_token", "a bearer token is a random secret of at least %d characters", minTokenLength)
		}
		return s.resolve(r.Context(), token)
	}
	secret, known := cookieSecret(r)
	if known {
		if who, err := s.resolve(r.Context(), secret); !errors.Is(err, errRevoked) {
			return who, err
		}
		secret = rand.Text() // a device whose link is revoked starts afresh
	}
	s.setCookie(w, secret)
	return s.resolve(r.Context(), secret)
}

// cookieSecret makes up a secret for a newcomer.
func cookieSecret(r *http.Request) (secret string, known bool) {
	if cookie, err := r.Cookie(guestCookie); err == nil && len(cookie.Value) >= minTokenLength {
		return cookie.Value, true
	}
	return rand.Text(), false
}

// setCookie takes the place of any cookie that the answer had.
func (s *Server) setCookie(w http.ResponseWriter, secret string) {
	cookie := http.Cookie{
		Name: guestCookie, Value: secret, Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: s.public.Scheme == "https",
	}
	w.Header().Set("Set-Cookie", cookie.String())
}
