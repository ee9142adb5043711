package content

// Defs and English stand in wherever a registry is not yet passed in.
var (
	Defs    = mustLoad()
	English = Defs.Text
)

func mustLoad() *Registry {
	registry, err := Load()
	if err != nil {
		panic(err)
	}
	return registry
}
