package content

import "hearthbond/gameplay/entity"

// Appearance lists what a Viking can look like. A character's [entity.Looks] are places in these lists.
type Appearance struct {
	Skins  []entity.Tint `toml:"skins" required:"true"`
	Hairs  []entity.Tint `toml:"hairs" required:"true"`
	Tunics []entity.Tint `toml:"tunics" required:"true"`
	Styles []HeadStyle   `toml:"styles" required:"true"`
}

// HeadStyle is what is worn on the head besides hair.
type HeadStyle struct {
	Beard  bool `toml:"beard"`
	Braids bool `toml:"braids"`
	Helmet bool `toml:"helmet"`
}

// Choices returns the number of choices that each field of Looks has.
func (a *Appearance) Choices() entity.Looks {
	return entity.Looks{Skin: uint8(len(a.Skins)), Hair: uint8(len(a.Hairs)), Style: uint8(len(a.Styles)), Tunic: uint8(len(a.Tunics))}
}
