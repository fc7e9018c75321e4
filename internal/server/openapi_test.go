package server_test

// Every request that a test makes through client, and every answer and event
// that it gets, is checked here against the OpenAPI description.

import (
	"encoding/json"
	"fmt"
	"mime"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/internal/server"
	"github.com/kingme-draughts/kingme/internal/server/servertest"
)

var loadDescription = sync.OnceValues(func() (*openapi3.T, error) { return openapi3.NewLoader().LoadFromFile("openapi.yaml") })

func description(tb testing.TB) *openapi3.T {
	tb.Helper()
	api, err := loadDescription()
	must(tb, err)
	return api
}

func TestTheDescriptionIsServedAndHasEveryRouteAndReason(t *testing.T) {
	served := newClient(t, servertest.Start(t)).expect("GET /openapi.yaml", "", http.StatusOK)
	api, err := openapi3.NewLoader().LoadFromData([]byte(served.body))
	must(t, err)
	must(t, api.Validate(t.Context()))

	var described []string
	for path, item := range api.Paths.Map() {
		for method := range item.Operations() {
			described = append(described, method+" "+path)
		}
	}
	routes := server.Operations()
	slices.Sort(routes)
	if slices.Sort(described); !slices.Equal(described, routes) {
		t.Errorf("described %q\nserved %q", described, routes)
	}
	for _, reason := range draughts.AllReasons() {
		must(t, api.Components.Schemas["Reason"].Value.VisitJSON(string(reason)))
	}
}

func TestTheCheckFindsFieldsThatAreMissingOrUndescribed(t *testing.T) {
	event := description(t).Components.Schemas["Event"].Value
	for text, valid := range map[string]bool{
		`{"type":"error","error":{"code":"c","message":"m"}}`:          true,
		`{"type":"error","error":{"code":"c"}}`:                        false,
		`{"type":"error","error":{"code":"c","message":"m","more":1}}`: false,
	} {
		if err := fits(event, text); (err == nil) != valid {
			t.Errorf("%s: %v", text, err)
		}
	}
}

// operation finds the description of a request, or nil if it is for no route.
func operation(tb testing.TB, method, path string) *openapi3.Operation {
	tb.Helper()
	paths := description(tb).Paths
	item := paths.Value(path)
	if parts := strings.Split(path, "/"); item == nil && len(parts) > 2 {
		parts[2] = "{id}"
		item = paths.Value(strings.Join(parts, "/"))
	}
	if item == nil {
		return nil
	}
	return item.GetOperation(method)
}

// checkExchange checks any answer, and a request if the server has taken it.
func checkExchange(tb testing.TB, r *http.Request, body string, a answer) {
	tb.Helper()
	op := operation(tb, r.Method, strings.TrimPrefix(r.URL.Path, "/api/v1"))
	if op == nil || !strings.HasPrefix(r.URL.Path, "/api/v1/") || a.header.Get("Content-Encoding") != "" {
		return
	}
	response, err := op.Responses.Default(), error(nil)
	if a.status < http.StatusBadRequest {
		response, err = op.Responses.Status(a.status), checkRequest(op, r.URL.Query(), body)
	}
	if err == nil {
		err = checkAnswer(response, a)
	}
	if err != nil {
		tb.Errorf("%s %s differs from openapi.yaml: %.600v", r.Method, r.URL, err)
	}
}

func checkRequest(op *openapi3.Operation, query url.Values, body string) error {
	for name := range query {
		if op.Parameters.GetByInAndName("query", name) == nil {
			return fmt.Errorf("parameter %s is not described", name)
		}
	}
	if op.RequestBody == nil || body == "" {
		return nil
	}
	if content := op.RequestBody.Value.Content["application/json"]; content != nil {
		return fits(content.Schema.Value, body)
	}
	return nil
}

func checkAnswer(response *openapi3.ResponseRef, a answer) error {
	kind, _, _ := mime.ParseMediaType(a.header.Get("Content-Type"))
	if response == nil || response.Value.Content[kind] == nil {
		return fmt.Errorf("status %d with %s is not described", a.status, kind)
	}
	schema, texts := response.Value.Content[kind].Schema, []string{a.body}
	if schema == nil {
		return nil
	}
	if kind == "application/x-ndjson" {
		texts = slices.Collect(strings.Lines(a.body))
	}
	for _, text := range texts {
		if err := fits(schema.Value, text); err != nil {
			return err
		}
	}
	return nil
}

func fits(schema *openapi3.Schema, text string) error {
	var value any
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		return err
	}
	if err := schema.VisitJSON(value); err != nil {
		return err
	}
	return describes(schema, value)
}

// describes finds a field that the schema does not name, which a validator allows.
func describes(schema *openapi3.Schema, value any) error {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			if err := describes(schema.Items.Value, item); err != nil {
				return err
			}
		}
	case map[string]any:
		for name, field := range value {
			inner := property(schema, name)
			if inner == nil {
				return fmt.Errorf("field %s is not described", name)
			}
			if err := describes(inner, field); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

func property(schema *openapi3.Schema, name string) *openapi3.Schema {
	for _, found := range []*openapi3.SchemaRef{schema.Properties[name], schema.AdditionalProperties.Schema} {
		if found != nil {
			return found.Value
		}
	}
	for _, part := range slices.Concat(schema.AllOf, schema.OneOf) {
		if found := property(part.Value, name); found != nil {
			return found
		}
	}
	return nil
}
