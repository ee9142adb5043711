package creature

import (
	"hearthbond/gameplay/domestication"
	"hearthbond/gameplay/entity"
)

// tamingEnv is a TamingState in its circumstances, as the domestication component sees it.
type tamingEnv struct{ *TamingState }

// with runs a change to the component, and returns what came of it.
func (k *TamingState) with(c Circumstances, change func(domestication.Env)) Outcome {
	k.around = c
	change(tamingEnv{k}.env())
	outcome := k.outcome
	k.around, k.outcome = Circumstances{}, 0
	return outcome
}

func (m tamingEnv) env() domestication.Env {
	rates := domestication.DefaultRates().TamedIn(m.around.Kind.Tameable.Takes.Seconds())
	return domestication.Env{Now: m.Age.Seconds(), Rates: rates, Animal: m, Mount: m}
}

func (m tamingEnv) Hunger() float64 { return m.hunger() }
func (m tamingEnv) Trigger() bool   { return m.Belly > 0 && m.around.Company }

func (m tamingEnv) Rider() domestication.Doer {
	if !m.around.Ridden {
		return nil
	}
	return domestication.Skill(m.around.RiderSkilled)
}

func (m tamingEnv) SaveRiding() []byte {
	if m.Saddled {
		return []byte{1}
	}
	return nil
}

func (m tamingEnv) LoadRiding(riding []byte) { m.Saddled = len(riding) > 0 }

func (m tamingEnv) Emit(event domestication.Event) {
	switch event.Kind {
	case domestication.Domesticated:
		m.Temperament = temperamentOf(event.Tendencies)
		m.Tameness.SetMinObedience(m.env(), TraitsOf(m.Temperament).MinObedience)
		m.outcome |= BecameTame
	case domestication.GoneFeral:
		m.Keeper, m.Friends, m.Temperament = 0, nil, entity.NoTemperament
		m.Order, m.Bell, m.Stall = entity.Stay, 0, entity.NoStall
		m.Breeding, m.Mating, m.Courted, m.Produce = entity.BreedsInHerd, entity.Barren, 0, Produce{}
		if event.WasDomesticated {
			m.Tameness.SetMinObedience(m.env(), 0)
			m.outcome |= WentFeral
		}
	case domestication.ObedienceDelta:
		if m.Saddled && !m.around.Ridden && event.New < event.Old && event.New < shedBelow {
			m.Saddled = false
			m.outcome |= ShedSaddle
		}
	case domestication.DomesticationDelta:
		if !m.Tame() && !m.Tameness.Latched() && event.New == 1 {
			m.outcome |= BecameReady
		}
		if m.Tame() && event.Old >= strayingBelow && event.New < strayingBelow {
			m.outcome |= Straying
		}
	}
}
