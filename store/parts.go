package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"slices"
	"sync"

	"github.com/klauspost/compress/s2"
	"github.com/klauspost/compress/zstd"
)

// A game's newest revision is stored whole, packed for speed. When another follows
// it, it is thinned: stored as its difference from that one, at a quarter of the
// size. So the past depends on the present, and the present on nothing.

// wholeEvery is how often a revision is left whole, which bounds the work of reading an old one.
const wholeEvery = 32

// Thins reports whether a revision is thinned when another follows it.
func Thins(revision int) bool { return revision%wholeEvery != 0 }

var errDamaged = errors.New("a part of the game is missing or damaged")

// Whole packs a part so that it can be read alone. Snappy has no checksum of its own.
func Whole(part []byte) []byte {
	buffer := scratch.Get().(*[]byte)
	defer scratch.Put(buffer)
	*buffer = s2.EncodeSnappy((*buffer)[:cap(*buffer)], part)
	return slices.Concat(binary.LittleEndian.AppendUint32(nil, crc32.ChecksumIEEE(*buffer)), *buffer)
}

func unpackWhole(packed []byte) ([]byte, error) {
	if len(packed) < crc32.Size || binary.LittleEndian.Uint32(packed) != crc32.ChecksumIEEE(packed[crc32.Size:]) {
		return nil, errDamaged
	}
	if size, _ := s2.DecodedLen(packed[crc32.Size:]); size > maxPart { // Decode reports a bad length
		return nil, errDamaged
	}
	return s2.Decode(nil, packed[crc32.Size:])
}

// An encoder's reach must span two versions of a part, for one to be matched with
// the other. It takes as much memory, so only the largest parts get the longer.
const shortReach, longReach = 1 << 18, 1 << 21

func differs(reach int) *sync.Pool {
	return &sync.Pool{New: func() any {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithEncoderConcurrency(1),
			zstd.WithWindowSize(reach), zstd.WithLowerEncoderMem(true), zstd.WithEncoderDictRaw(0, nil))
		return encoder
	}}
}

var (
	shortDiffers, longDiffers = differs(shortReach), differs(longReach)

	scratch  = sync.Pool{New: func() any { return new([]byte) }}
	patchers = sync.Pool{New: func() any {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderMaxMemory(maxPart), zstd.WithDecoderConcurrency(1))
		return decoder
	}}
)

// Difference packs a part so that it can be read given its next version.
func Difference(part, next []byte) ([]byte, error) {
	pool := shortDiffers
	if len(part)+len(next) > shortReach {
		pool = longDiffers
	}
	encoder := pool.Get().(*zstd.Encoder)
	defer pool.Put(encoder)
	var packed bytes.Buffer
	if err := encoder.ResetWithOptions(&packed, zstd.WithEncoderDictRaw(0, next)); err != nil {
		return nil, err
	}
	_, err := encoder.Write(part)
	err = errors.Join(err, encoder.Close())
	return packed.Bytes(), err
}

func patch(next, difference []byte) ([]byte, error) {
	decoder := patchers.Get().(*zstd.Decoder)
	defer patchers.Put(decoder)
	if err := decoder.ResetWithOptions(nil, zstd.WithDecoderDictRaw(0, next)); err != nil {
		return nil, err
	}
	return decoder.DecodeAll(difference, nil)
}

// Part is what the database holds of one part of one revision. Unpacking is apart
// from reading so that it can be done on all cores.
type Part struct {
	differences [][]byte // its own, and those of the revisions that follow
	whole       []byte   // of the revision after those
	known       []byte   // the same unpacked, if the caller had it
}

// Unpack gives the part's bytes.
func (p Part) Unpack() (data []byte, err error) {
	if data = p.known; data == nil {
		data, err = unpackWhole(p.whole)
	}
	for i := len(p.differences) - 1; i >= 0 && err == nil; i-- {
		data, err = patch(data, p.differences[i])
	}
	if err != nil {
		return nil, errDamaged
	}
	return data, nil
}

// Same reports whether two parts are stored alike, and so hold the same.
func (p Part) Same(other Part) bool {
	return bytes.Equal(p.whole, other.whole) && bytes.Equal(p.known, other.known) && slices.EqualFunc(p.differences, other.differences, bytes.Equal)
}

// size is the bytes that were read for it.
func (p Part) size() int {
	size := len(p.whole)
	for _, difference := range p.differences {
		size += len(difference)
	}
	return size
}
