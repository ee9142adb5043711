package domestication

// beast is an animal with a saddle, a clock and a memory for events.
type beast struct {
	Component
	now     float64
	rates   Rates
	hunger  float64
	gaining bool
	rider   Doer
	riding  []byte
	events  []Event
	listen  func(Event)
}

func newBeast() *beast { return &beast{rates: DefaultRates(), hunger: 1} }

func (b *beast) Hunger() float64        { return b.hunger }
func (b *beast) Trigger() bool          { return b.gaining }
func (b *beast) Rider() Doer            { return b.rider }
func (b *beast) SaveRiding() []byte     { return b.riding }
func (b *beast) LoadRiding(data []byte) { b.riding = data }

func (b *beast) Emit(e Event) {
	b.events = append(b.events, e)
	if b.listen != nil {
		b.listen(e)
	}
}

func (b *beast) env() Env { return Env{Now: b.now, Rates: b.rates, Animal: b, Mount: b} }

func (b *beast) wait(seconds float64) {
	b.now += seconds
	b.Advance(b.env())
}
