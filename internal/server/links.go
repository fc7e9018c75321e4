package server

import (
	"encoding/base64"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/skip2/go-qrcode"
)

// qrScale is go-qrcode's way to ask for so many pixels a module.
const qrScale = -4

// linkView is an address to open on another device.
type linkView struct {
	URL string `json:"url"`
	QR  string `json:"qr"` // a PNG, as a data URL
	// Local says that only the server's own computer can open it.
	Local bool `json:"local"`
}

func (s *Server) showInvitation(w http.ResponseWriter, r *http.Request) error {
	g, err := s.games.Get(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	link, err := s.viewLink(r, "/games/"+g.ID)
	if err != nil {
		return err
	}
	return respond(w, http.StatusOK, link)
}

func (s *Server) viewLink(r *http.Request, path string) (*linkView, error) {
	origin := s.public
	if origin.Host == "" {
		origin = url.URL{Scheme: "http", Host: r.Host}
		if others := s.NetworkHosts(); len(others) > 0 && isLocalName(origin.Hostname()) {
			origin.Host = others[0]
		}
	}
	address := origin.String() + path
	image, err := qrcode.Encode(address, qrcode.Medium, qrScale)
	if err != nil {
		return nil, badRequest("the address is too long for a QR code: %v", err)
	}
	return &linkView{URL: address, QR: "data:image/png;base64," + base64.StdEncoding.EncodeToString(image), Local: isLocalName(origin.Hostname())}, nil
}

// isLocalName reports whether a host's name means, to every computer, that computer itself.
func isLocalName(name string) bool {
	address, _ := netip.ParseAddr(name)
	return address.IsLoopback() || address.IsUnspecified() || strings.HasSuffix("."+strings.ToLower(name), ".localhost")
}

// NetworkHosts returns each HOST:PORT at which other devices can reach a server
// that listens on every address, the likeliest first.
func (s *Server) NetworkHosts() (hosts []string) {
	if !s.addr().IP.IsUnspecified() {
		return nil
	}
	interfaces, _ := net.Interfaces() // without them, there is no address to offer
	for _, network := range interfaces {
		addresses, _ := network.Addrs()
		for _, address := range addresses {
			own, ok := address.(*net.IPNet)
			if ok && network.Flags&net.FlagRunning != 0 && own.IP.To4() != nil && own.IP.IsGlobalUnicast() {
				hosts = append(hosts, net.JoinHostPort(own.IP.String(), strconv.Itoa(s.addr().Port)))
			}
		}
	}
	// Homes and clubs are on 192.168 or 10, and containers on 172.
	rank := func(host string) int {
		return slices.IndexFunc([]string{"192.168.", "10.", ""}, func(prefix string) bool { return strings.HasPrefix(host, prefix) })
	}
	slices.SortStableFunc(hosts, func(a, b string) int { return rank(a) - rank(b) })
	return hosts
}
