package tablebase

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"sync"

	"github.com/klauspost/compress/zstd"
	"github.com/natefinch/atomic"
)

// ErrDamaged is wrapped by the error for a file that cannot be believed.
var ErrDamaged = errors.New("the table is damaged")

// A file is a header, an entry for each block, a checksum of those, and the
// blocks. A block is one Zstandard frame: the far bytes of its cells, then the
// near ones. Numbers are little-endian, and checksums are CRC-32C.
type header struct {
	Magic    [8]byte
	Version  uint32
	Variant  uint32
	Material [4]uint8 // the mover's men and kings, then the opponent's
}

const (
	formatVersion = 1
	headerBytes   = 20
	entryBytes    = 8 // where the block ends in the file, and its checksum
	blockCells    = 4096
)

type block [2 * blockCells]byte

func (b *block) cell(i int) cell { return cell{b[i], int8(b[blockCells+i])} }

func headerOf(b *board, m material) header {
	return header{[8]byte([]byte("kingmetb")), formatVersion, uint32(b.variant),
		[4]uint8{uint8(m.own.men), uint8(m.own.kings), uint8(m.other.men), uint8(m.other.kings)}}
}

func checksum(data []byte) uint32 { return crc32.Checksum(data, crc32.MakeTable(crc32.Castagnoli)) }

func blocksFor(cells int) int { return (cells + blockCells - 1) / blockCells }

var decoder = sync.OnceValue(func() *zstd.Decoder {
	d, _ := zstd.NewReader(nil, zstd.WithDecoderConcurrency(0), zstd.WithDecodeAllCapLimit(true)) // only bad options fail
	return d
})

// writeFile never leaves half a table under the table's name.
func writeFile(ctx context.Context, path string, b *board, m material, cells []cell, threads int) error {
	encoder, err := zstd.NewWriter(nil, zstd.WithEncoderConcurrency(threads), zstd.WithEncoderCRC(false), zstd.WithWindowSize(len(block{})))
	if err != nil {
		return err
	}
	packed, raw := make([][]byte, blocksFor(len(cells))), make([]block, threads)
	err = share(ctx, threads, len(packed), func(thread, n int) error {
		plain := &raw[thread]
		clear(plain[:])
		for i, c := range cells[n*blockCells : min((n+1)*blockCells, len(cells))] {
			plain[i], plain[blockCells+i] = c.far, byte(c.near)
		}
		packed[n] = encoder.EncodeAll(plain[:], []byte{})
		return nil
	})
	if err != nil {
		return err
	}
	content, err := binary.Append(nil, binary.LittleEndian, headerOf(b, m))
	if err != nil {
		return err
	}
	end := headerBytes + entryBytes*len(packed) + crc32.Size
	for _, frame := range packed {
		end += len(frame)
		content = binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(content, uint32(end)), checksum(frame))
	}
	content = binary.LittleEndian.AppendUint32(append(make([]byte, 0, end), content...), checksum(content))
	for _, frame := range packed {
		content = append(content, frame...)
	}

	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(path, bytes.NewReader(content)); err != nil {
		return err
	}
	return os.Chmod(path, 0o644) // a server may run as another user than the one who builds
}

// file is an open table.
type file struct {
	*os.File
	cells int
	index []byte // the entries
	start int    // of the first block
}

func damaged(path, format string, args ...any) error {
	return fmt.Errorf("%s: %w: %s", path, ErrDamaged, fmt.Sprintf(format, args...))
}

func openFile(path string, b *board, m material) (*file, error) {
	opened, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	f := &file{File: opened, cells: b.size(m)}
	if err := f.readIndex(headerOf(b, m)); err != nil {
		return nil, errors.Join(err, f.Close())
	}
	return f, nil
}

func (f *file) read(into []byte, at int) error {
	_, err := f.ReadAt(into, int64(at))
	if errors.Is(err, io.EOF) {
		return damaged(f.Name(), "it is cut short")
	}
	return err
}

func (f *file) readIndex(want header) error {
	f.start = headerBytes + entryBytes*blocksFor(f.cells) + crc32.Size
	front := make([]byte, f.start)
	if err := f.read(front, 0); err != nil {
		return err
	}
	var h header
	if _, err := binary.Decode(front, binary.LittleEndian, &h); err != nil {
		return err
	}
	f.index = front[headerBytes : f.start-crc32.Size]
	switch {
	case h.Magic == want.Magic && h.Version != want.Version:
		return damaged(f.Name(), "it has format version %d, and this kingme reads version %d", h.Version, want.Version)
	case h != want:
		return damaged(f.Name(), "it does not start as this table should")
	case binary.LittleEndian.Uint32(front[f.start-crc32.Size:]) != checksum(front[:f.start-crc32.Size]):
		return damaged(f.Name(), "its index fails its checksum")
	}
	return f.read(make([]byte, 1), f.end(blocksFor(f.cells)-1)-1)
}

// end returns where block n ends.
func (f *file) end(n int) int {
	if n < 0 {
		return f.start
	}
	return int(binary.LittleEndian.Uint32(f.index[n*entryBytes:]))
}

// readFrame returns block n as it is stored, in the buffer.
func (f *file) readFrame(n int, buffer *frameBuffer) ([]byte, error) {
	size := f.end(n) - f.end(n-1)
	if size < 0 || size > len(buffer) {
		return nil, damaged(f.Name(), "block %d has an impossible size", n)
	}
	frame := buffer[:size]
	if err := f.read(frame, f.end(n-1)); err != nil {
		return nil, err
	}
	if checksum(frame) != binary.LittleEndian.Uint32(f.index[n*entryBytes+4:]) {
		return nil, damaged(f.Name(), "block %d fails its checksum", n)
	}
	return frame, nil
}

// frameBuffer holds a block that would not compress at all.
type frameBuffer [len(block{}) + 64]byte

var frameBuffers = sync.Pool{New: func() any { return new(frameBuffer) }}

func (f *file) readBlock(n int, into *block) error {
	buffer := frameBuffers.Get().(*frameBuffer)
	defer frameBuffers.Put(buffer)
	frame, err := f.readFrame(n, buffer)
	if err != nil {
		return err
	}
	if plain, err := decoder().DecodeAll(frame, into[:0]); err != nil || len(plain) != len(into) {
		return damaged(f.Name(), "block %d cannot be decompressed", n)
	}
	return nil
}

func (f *file) readAll(ctx context.Context, threads int) ([]cell, error) {
	cells, raw := make([]cell, f.cells), make([]block, threads)
	return cells, share(ctx, threads, blocksFor(f.cells), func(thread, n int) error {
		err := f.readBlock(n, &raw[thread])
		part := cells[n*blockCells : min((n+1)*blockCells, f.cells)]
		for i := range part {
			part[i] = raw[thread].cell(i)
		}
		return err
	})
}

// check tests every block's checksum.
func (f *file) check(ctx context.Context) error {
	buffer := new(frameBuffer)
	return share(ctx, 1, blocksFor(f.cells), func(_, n int) error {
		_, err := f.readFrame(n, buffer)
		return err
	})
}
