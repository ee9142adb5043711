package speaker

import (
	"encoding/binary"
	"fmt"
	"io"
	"math"

	"hearthbond/assets/sound"
	"hearthbond/config"
)

// Recorder is a speaker whose samples go to a WAV file, and not to a device.
type Recorder struct {
	*Speaker
	out           io.Writer
	written, size int64 // in frames
}

// wavHeader begins a WAV file of 32-bit floats.
type wavHeader struct {
	Riff                    [4]byte
	RiffSize                uint32
	Wave, Format            [4]byte
	FormatSize              uint32
	Encoding, Channels      uint16
	Rate, BytesPerSecond    uint32
	BytesPerFrame, BitDepth uint16
	ExtensionSize           uint16
	Data                    [4]byte
	DataSize                uint32
}

// NewRecorder begins a file of so many seconds.
func NewRecorder(out io.Writer, volume config.Volume, seconds float64) (*Recorder, error) {
	const floats, formatSize, afterRiffSize = 3, 18, 38
	r := &Recorder{Speaker: newSpeaker(func() config.Volume { return volume }), out: out, size: int64(seconds * sound.SampleRate)}
	r.heard.Store(true)
	dataSize := r.size * bytesPerFrame
	if dataSize > math.MaxUint32-afterRiffSize {
		return nil, fmt.Errorf("%.0f minutes are more than a WAV file holds", seconds/60)
	}
	tag := func(s string) [4]byte { return [4]byte([]byte(s)) }
	return r, binary.Write(out, binary.LittleEndian, wavHeader{
		Riff: tag("RIFF"), RiffSize: uint32(dataSize + afterRiffSize), Wave: tag("WAVE"), Format: tag("fmt "), FormatSize: formatSize,
		Encoding: floats, Channels: sound.Channels, Rate: sound.SampleRate, BytesPerSecond: sound.SampleRate * bytesPerFrame,
		BytesPerFrame: bytesPerFrame, BitDepth: 32, Data: tag("data"), DataSize: uint32(dataSize),
	})
}

// WriteUntil writes what is heard from the last call until a time, or until the file is full.
func (r *Recorder) WriteUntil(seconds float64) error {
	frames := max(min(int64(seconds*sound.SampleRate), r.size)-r.written, 0)
	r.written += frames
	samples := make([]byte, frames*bytesPerFrame) // the mixer gives only whole frames, which io.Copy need not ask for
	if _, err := io.ReadFull(r.mixer, samples); err != nil {
		return err
	}
	_, err := r.out.Write(samples)
	return err
}
