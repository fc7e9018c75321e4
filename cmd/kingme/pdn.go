package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/kingme-draughts/kingme/draughts"
	"github.com/kingme-draughts/kingme/pdn"
)

type pdnCmd struct {
	Check pdnCheckCmd `cmd:"" help:"Check every move of every game against the rules."`
	Fmt   pdnFmtCmd   `cmd:"" help:"Write the games as PDN 3.0 in UTF-8."`
}

// pdnFiles are the arguments of every command that reads PDN.
type pdnFiles struct {
	Files    []string          `arg:"" name:"file" help:"PDN files, or - for standard input."`
	Variant  *draughts.Variant `predictor:"variant" placeholder:"NAME" help:"The rules of games with no GameType: american, russian or international. The default is to infer them."`
	Encoding string            `placeholder:"NAME" help:"The text encoding, such as cp1251, cp1252 or cp866. The default is UTF-8, or UTF-16 with a byte order mark."`
}

// record is one game of a file, or the reason why there is none.
type record struct {
	file   string
	reader *pdn.Reader // nil if the file as a whole has failed
	game   *pdn.Game
	err    error
}

// errRefused marks a game that a command has reported, and reading goes on.
var errRefused = errors.New("refused")

// each calls handle for the games of all files, with buffered streams to write
// to. It fails if any record has an error, or handle returns errRefused.
func (f *pdnFiles) each(ctx context.Context, out *console, handle func(*console, record) error) error {
	options := pdn.Options{Variant: f.Variant, ReuseGame: true}
	if f.Encoding != "" {
		var err error
		if options.Encoding, err = htmlindex.Get(f.Encoding); err != nil {
			return fmt.Errorf("unknown --encoding %.40q: use a name such as cp1251, cp1252, cp866 or koi8-r", f.Encoding)
		}
	}
	progress := newFileProgress(out, f.Files)
	defer progress.close()
	stdout := bufio.NewWriterSize(out.stdout, 64<<10)
	buffered := &console{out.stdin, stdout, progress}
	// Results are flushed whenever more input is needed, so none waits on a pipe.
	onRead := func(n int) error {
		progress.add(n)
		return errors.Join(ctx.Err(), stdout.Flush())
	}
	var games, refused, badFiles int
	for _, options.Name = range f.Files {
		for record := range records(out.stdin, options, onRead) {
			if record.err != nil && ctx.Err() != nil {
				return errors.Join(ctx.Err(), stdout.Flush())
			}
			err := handle(buffered, record)
			switch {
			case err != nil && !errors.Is(err, errRefused):
				return err
			case record.reader == nil:
				badFiles++
				continue
			case record.err != nil || err != nil:
				refused++
			}
			games++
		}
	}
	err := stdout.Flush()
	if refused > 0 {
		err = errors.Join(err, fmt.Errorf("games refused: %d of %d", refused, games))
	}
	if badFiles > 0 {
		err = errors.Join(err, fmt.Errorf("files that could not be read: %d of %d", badFiles, len(f.Files)))
	}
	return err
}

// records iterates over the games of the file that options names.
func records(stdin io.Reader, options pdn.Options, onRead func(int) error) iter.Seq[record] {
	return func(yield func(record) bool) {
		input := stdin
		if options.Name == "-" {
			options.Name = "standard input"
		} else {
			file, err := os.Open(options.Name)
			if err != nil {
				yield(record{file: options.Name, err: err})
				return
			}
			defer file.Close()
			input = file
		}
		reader, empty := pdn.NewReader(&watchedReader{Reader: input, onRead: onRead}, options), true
		for game, err := range reader.All() {
			next := record{options.Name, reader, game, withRemedy(err)}
			if _, refused := errors.AsType[*pdn.Error](err); err != nil && !refused {
				next.reader = nil
			}
			if empty = false; !yield(next) {
				return
			}
		}
		if empty {
			yield(record{file: options.Name, err: fmt.Errorf("%s: the file is empty", options.Name)})
		}
	}
}

func warn(out *console, game *pdn.Game) error {
	for _, warning := range game.Warnings {
		if _, err := fmt.Fprintln(out.stderr, "warning:", warning); err != nil {
			return err
		}
	}
	return nil
}

// withRemedy names the flag that would help.
func withRemedy(err error) error {
	switch {
	case errors.Is(err, pdn.ErrEncoding):
		return fmt.Errorf("%w; name its encoding with --encoding, such as cp1251, cp1252 or cp866", err)
	case errors.Is(err, pdn.ErrUnknownVariant):
		return fmt.Errorf("%w; name the variant with --variant", err)
	}
	return err
}

// watchedReader tells onRead, before each read, how much the last one gave.
type watchedReader struct {
	io.Reader
	onRead func(int) error
	last   int
}

func (r *watchedReader) Read(p []byte) (n int, err error) {
	if err := r.onRead(r.last); err != nil {
		return 0, err
	}
	r.last, err = r.Reader.Read(p)
	return r.last, err
}
