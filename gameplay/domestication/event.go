package domestication

import "strconv"

// Event is something that happened to a [Component]. Kind says which fields are set.
type Event struct {
	Kind            EventKind
	Old, New        float64    // ObedienceDelta and DomesticationDelta
	WasDomesticated bool       // GoneFeral
	Tendencies      Tendencies // Domesticated; the listener's own copy
}

// EventKind tells events apart.
type EventKind uint8

// The kinds of event.
const (
	ObedienceDelta EventKind = iota + 1
	DomesticationDelta
	Domesticated
	// GoneFeral recurs at every review that finds the animal starving with no domestication.
	GoneFeral
)

// String returns the event's name, such as "goneferal".
func (k EventKind) String() string {
	switch k {
	case ObedienceDelta:
		return "obediencedelta"
	case DomesticationDelta:
		return "domesticationdelta"
	case Domesticated:
		return "domesticated"
	case GoneFeral:
		return "goneferal"
	default:
		return "event " + strconv.Itoa(int(k))
	}
}
