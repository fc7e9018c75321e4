// Package client plays on a kingme server through its HTTP API, and rides out
// lost connections and restarts.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"time"

	"github.com/cenkalti/backoff/v5"
)

const requestTimeout = 20 * time.Second

var errNoServer = errors.New("no server is up")

// A Client is one player.
type Client struct {
	// Server returns the address for the next request, or "" if none is up.
	Server func() string
	Token  string
	HTTP   *http.Client
	// Retrying, if not nil, is told of each failure that will be tried again.
	Retrying func(error)
}

// A Refusal is an error of the API.
type Refusal struct {
	Code    string `json:"code"`
	Message string `json:"message"`
}

func (r *Refusal) Error() string { return r.Message }

// passing reports whether the same request may succeed later.
func (r *Refusal) passing() bool {
	return r.Code == "unavailable" || r.Code == "rate_limited" || r.Code == "internal"
}

// Refused reports whether err is a Refusal with that code.
func Refused(err error, code string) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Code == code
}

// Get reads the answer to a path under /api/v1.
func (c *Client) Get(ctx context.Context, path string, answer any) error {
	return c.retry(ctx, func() error { return c.send(ctx, http.MethodGet, path, nil, answer) })
}

// Post sends a request that is answered with a game.
func (c *Client) Post(ctx context.Context, path string, fields map[string]any) (game Game, err error) {
	body, err := json.Marshal(fields)
	if err == nil {
		err = c.retry(ctx, func() error { return c.send(ctx, http.MethodPost, path, body, &game) })
	}
	return game, err
}

// retry tries until there is success, a lasting refusal, or the end of ctx.
func (c *Client) retry(ctx context.Context, try func() error) error {
	pauses := &backoff.ExponentialBackOff{InitialInterval: 100 * time.Millisecond, RandomizationFactor: 0.5, Multiplier: 2, MaxInterval: 2 * time.Second}
	_, err := backoff.Retry(ctx, func() (any, error) {
		err := try()
		if refusal, ok := errors.AsType[*Refusal](err); ok && !refusal.passing() {
			return nil, backoff.Permanent(err)
		}
		if err != nil && ctx.Err() == nil && c.Retrying != nil {
			c.Retrying(err)
		}
		return nil, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxElapsedTime(0))
	return err
}

func (c *Client) url(path string) (string, error) {
	server := c.Server()
	if server == "" {
		return "", errNoServer
	}
	return server + "/api/v1" + path, nil
}

func (c *Client) header() http.Header {
	return http.Header{"Authorization": {"Bearer " + c.Token}}
}

func (c *Client) send(ctx context.Context, method, path string, body []byte, answer any) error {
	url, err := c.url(path)
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, method, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header = c.header()
	response, err := c.HTTP.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return readRefusal(response)
	}
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return err
	}
	return json.Unmarshal(text, answer)
}

// readRefusal returns a plain error for an answer that is not the API's, such as a proxy's.
func readRefusal(response *http.Response) error {
	var answer struct{ Error *Refusal }
	if json.NewDecoder(response.Body).Decode(&answer) != nil || answer.Error == nil {
		return fmt.Errorf("%s answered %s", response.Request.URL.Host, response.Status)
	}
	return answer.Error
}
