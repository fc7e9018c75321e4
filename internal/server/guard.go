package server

import (
	"net/http"
	"net/netip"
	"net/url"
	"strings"
)

var securityHeaders = map[string]string{
	"Content-Security-Policy": "default-src 'self'; img-src 'self' data:; object-src 'none'; " +
		"base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
	"Cross-Origin-Opener-Policy":   "same-origin",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Permissions-Policy":           "camera=(), geolocation=(), microphone=()",
	"Referrer-Policy":              "same-origin", // a game's address is all it takes to watch it
	"X-Content-Type-Options":       "nosniff",
}

var errCrossOrigin = refuse(http.StatusForbidden, "cross_origin",
	"requests from other sites are refused; behind a reverse proxy, start kingme with --public-url")

// guard sets the security headers, and turns away what no handler should see.
func (s *Server) guard(next http.Handler) http.Handler {
	var crossOrigin http.CrossOriginProtection
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		for name, value := range securityHeaders {
			w.Header().Set(name, value)
		}
		switch {
		case !s.answersTo(r.Host):
			s.fail(w, r, refuse(http.StatusForbidden, "unknown_host",
				"this server answers to localhost, not to %q; to use that name, start kingme with --public-url", r.Host))
		case crossOrigin.Check(r) != nil && !s.fromPublicURL(r):
			s.fail(w, r, errCrossOrigin)
		case !s.allowanceAt(r).requests.Allow():
			s.fail(w, r, tooMany("requests from your address"))
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// answersTo reports whether host is a name of this server. Another site can
// point its own name at 127.0.0.1, and so pass for the same origin (DNS
// rebinding). It cannot do that with an IP address or with localhost.
func (s *Server) answersTo(host string) bool {
	if !s.addr().IP.IsLoopback() {
		return true
	}
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	_, notIP := netip.ParseAddr(name)
	return notIP == nil || name == "localhost" || strings.HasSuffix(name, ".localhost") || name == s.public.Hostname()
}

// fromPublicURL reports whether a page at the public URL sent r. A proxy may
// have rewritten the Host that the origin would otherwise be compared with.
func (s *Server) fromPublicURL(r *http.Request) bool {
	return s.public.Host != "" && r.Header.Get("Origin") == s.public.String()
}

// mayOpenSocket reports whether r comes from one of our pages, or from no page.
// CrossOriginProtection lets every GET through, the WebSocket handshake included.
func (s *Server) mayOpenSocket(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	_, host, _ := strings.Cut(origin, "://")
	return origin == "" || strings.EqualFold(host, r.Host) || s.fromPublicURL(r)
}
