package content

// Voice is a creature's call, as a sum of synthesised sounds.
type Voice struct {
	Volume  float64 `toml:"volume" default:"0.3" range:"0.05 0.7"`
	Carries float64 `toml:"carries" default:"32" range:"1 70"` // in metres
	// Pitch is a factor on every frequency.
	Pitch         float64 `toml:"pitch" default:"1" range:"0.25 4"`
	ReverbSeconds float64 `toml:"reverb" range:"0 2"`
	Sounds        []Sound `toml:"sounds" required:"true"`
}

// maxSounds bounds the work of making one call.
const maxSounds = 12

// Wave is the source of a sound.
type Wave uint8

// The waves.
const (
	Vocal  Wave = iota // a buzz through a formant
	Tone               // a pure note
	Breath             // a hiss that swells and sinks
	Knock              // a blow on wood
)

// Sound is one part of a call. Its times are in seconds.
type Sound struct {
	Wave    Wave    `toml:"wave" oneof:"vocal tone breath knock"`
	Start   float64 `toml:"start" range:"0 2"`
	Seconds float64 `toml:"seconds" required:"true" range:"0.02 2"`
	Gain    float64 `toml:"gain" default:"1" range:"0 1"`
	// Hz and Formant each pass through evenly spaced values in the course of the sound.
	Hz        []float64 `toml:"hz" required:"true" range:"20 5000"`
	Formant   []float64 `toml:"formant" range:"20 5000"`
	Roughness float64   `toml:"roughness" range:"0 1"`
	// Fade is how long it takes to come in, and to go out.
	Fade    [2]float64 `toml:"fade" range:"0 2"`
	Tremolo *Tremolo   `toml:"tremolo"`
}

// Tremolo makes a sound pulse.
type Tremolo struct {
	Hz    float64 `toml:"hz" required:"true" range:"1 60"`
	Depth float64 `toml:"depth" default:"0.5" range:"0 1"`
}

func (v *Voice) check(c checker) {
	c.require(len(v.Sounds) <= maxSounds, "sounds", "a voice has at most %d sounds", maxSounds)
	for _, sound := range v.Sounds {
		c.require(sound.Wave != Vocal || len(sound.Formant) > 0, "sounds", "a vocal sound needs a formant")
	}
}
