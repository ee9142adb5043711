package speaker

import (
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"

	"github.com/ebitengine/oto/v3"

	"hearthbond/assets/sound"
)

const (
	// probeVariable is set in the environment of a process that only looks for a device.
	probeVariable = "HEARTHBOND_SOUND_PROBE"
	probeTimeout  = 30 * time.Second
	// latency is the length of the device's buffer. The player holds twice as much.
	latency       = 40 * time.Millisecond
	bytesPerFrame = sound.Channels * 4
)

// ProbeIfAsked looks for a device and exits, if [Open] started this process for that.
func ProbeIfAsked() {
	if os.Getenv(probeVariable) == "" {
		return
	}
	if _, err := openDevice(); err != nil {
		os.Exit(1)
	}
	os.Exit(0)
}

// probe tries the device in a child process, because ALSA answers the lack of
// one with a screenful of text on the standard error of whoever asked.
func probe() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	child := exec.CommandContext(ctx, self)
	child.Env = append(os.Environ(), probeVariable+"=1")
	if child.Run() != nil {
		return errors.New("no sound device was found")
	}
	return nil
}

// openDevice uses oto directly, because Ebitengine's audio stops the game where there is no device.
func openDevice() (*oto.Context, error) {
	device, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate:      sound.SampleRate,
		ChannelCount:    sound.Channels,
		Format:          oto.FormatFloat32LE,
		BufferSize:      latency,
		ApplicationName: "Hearthbond",
	})
	if err != nil {
		return nil, err
	}
	<-ready
	return device, device.Err()
}

func play(samples io.Reader) (*oto.Player, error) {
	if runtime.GOOS == "linux" {
		if err := probe(); err != nil {
			return nil, err
		}
	}
	device, err := openDevice()
	if err != nil {
		return nil, err
	}
	sound.Prepare()
	player := device.NewPlayer(samples)
	player.SetBufferSize(int(2*latency.Seconds()*sound.SampleRate) * bytesPerFrame)
	player.Play()
	return player, nil
}
