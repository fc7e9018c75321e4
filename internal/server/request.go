package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"time"
)

// readBytes returns r's body, of up to limit bytes.
func readBytes(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	tooLarge := refuse(http.StatusRequestEntityTooLarge, "too_large", "the body is over %d bytes", limit)
	if r.ContentLength > limit {
		return nil, tooLarge
	}
	if r.ContentLength > maxBodyBytes { // the server's own timeouts suit only small bodies
		connection, travel := http.NewResponseController(w), time.Duration(r.ContentLength)*time.Second/slowestUpload
		arrival := time.Now().Add(readTimeout + travel)
		_ = connection.SetReadDeadline(arrival)
		_ = connection.SetWriteDeadline(arrival.Add(writeTimeout + travel))
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, badRequest("the body did not arrive whole: %v", err)
	}
	return body, nil
}

// readBody decodes the JSON object in r's body into the struct that into points
// to. An empty body is an object with no fields.
func readBody(w http.ResponseWriter, r *http.Request, into any) error {
	body, err := readBytes(w, r, maxBodyBytes)
	if err != nil {
		return err
	}
	if len(bytes.TrimSpace(body)) == 0 {
		return nil
	}
	return readObject("the body", body, into)
}

// readObject decodes a JSON object, and names it as what if it is not one.
func readObject(what string, body []byte, into any) error {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal(body, &fields); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			return badRequest("%s is not JSON: %v (byte %d)", what, syntax, syntax.Offset)
		}
		return badRequest("%s must be a JSON object", what)
	}
	var known []string
	for field := range reflect.TypeOf(into).Elem().Fields() {
		known = append(known, field.Tag.Get("json"))
	}
	if err := onlyKnown("field", fields, known); err != nil {
		return err
	}

	err := json.Unmarshal(body, into)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		wanted := map[reflect.Kind]string{reflect.String: "a string", reflect.Int: "a whole number", reflect.Bool: "true or false"}[wrong.Type.Kind()]
		return badRequest("%s: must be %s, not %s", wrong.Field, wanted, fields[wrong.Field])
	}
	return err
}

// readQuery returns r's query parameters, which must be among those known.
func readQuery(r *http.Request, known ...string) (url.Values, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return nil, badRequest("the query is malformed: %v", err)
	}
	return query, onlyKnown("parameter", query, known)
}

// onlyKnown refuses a misspelt name, which would otherwise pass for a default.
func onlyKnown[V any](kind string, given map[string]V, known []string) error {
	for name := range given {
		switch {
		case len(known) == 0:
			return badRequest("unknown %s %q; this request takes none", kind, name)
		case !slices.Contains(known, name):
			return badRequest("unknown %s %q; this request takes %s", kind, name, strings.Join(known, ", "))
		}
	}
	return nil
}

// checkRange refuses a number outside its bounds.
func checkRange(field string, value, lowest, highest int) error {
	if value < lowest || value > highest {
		return badRequest("%s: must be from %d to %d, not %d", field, lowest, highest, value)
	}
	return nil
}

// choose returns what a field's value stands for, or an error that lists the choices.
func choose[T any](field, value string, choices map[string]T) (T, error) {
	chosen, ok := choices[strings.ToLower(value)]
	if ok {
		return chosen, nil
	}
	names := strings.Join(slices.Sorted(maps.Keys(choices)), ", ")
	if value == "" {
		return chosen, badRequest("%s: missing; give one of %s", field, names)
	}
	return chosen, badRequest("%s: %q is not one of %s", field, value, names)
}
