package web

import (
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

var loaders = map[string]api.Loader{".js": api.LoaderJS, ".css": api.LoaderCSS, ".svg": api.LoaderDataURL, ".png": api.LoaderDataURL}

// bundle returns an embedded file. A module or a style sheet comes minified,
// with all that it imports, since each request costs a phone a round trip.
func bundle(file string) ([]byte, error) {
	if loaders[path.Ext(file)] == api.LoaderDataURL {
		return files.ReadFile(file)
	}
	built := api.Build(api.BuildOptions{
		EntryPoints: []string{file}, Bundle: true, Format: api.FormatESModule, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, LogLevel: api.LogLevelSilent,
		Plugins: []api.Plugin{{Name: "embedded", Setup: readEmbedded}},
	})
	if len(built.Errors) > 0 {
		return nil, fmt.Errorf("%s: %s", file, api.FormatMessages(built.Errors, api.FormatMessagesOptions{})[0])
	}
	return built.OutputFiles[0].Contents, nil
}

// readEmbedded has esbuild read the embedded files in place of the disk.
func readEmbedded(build api.PluginBuild) {
	build.OnResolve(api.OnResolveOptions{Filter: "."}, func(named api.OnResolveArgs) (api.OnResolveResult, error) {
		return api.OnResolveResult{Path: path.Join(path.Dir(named.Importer), named.Path), Namespace: "embedded"}, nil
	})
	build.OnLoad(api.OnLoadOptions{Filter: "."}, func(file api.OnLoadArgs) (api.OnLoadResult, error) {
		content, err := files.ReadFile(file.Path)
		return api.OnLoadResult{Contents: new(string(content)), Loader: loaders[path.Ext(file.Path)]}, err
	})
}
