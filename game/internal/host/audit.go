package host

import (
	"fmt"
	"log/slog"
	"strings"

	"hearthbond/gameplay/console"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/world"
)

// auditName names someone in the audit log. The key tells namesakes apart.
func auditName(role, name string, who entity.Identity) slog.Attr {
	return slog.Group(role, "name", name, "key", who.String()[:shortKey])
}

func byPeer(p *peer) slog.Attr { return auditName("by", p.name, p.identity) }

// auditCommand notes a command that only an admin may give. The peer is nil for the operator.
func (h *Host) auditCommand(p *peer, command console.Command, line string) {
	// A monitor may ask for the status every few seconds, and would crowd out the rest.
	if command.Verb == "" || command.Verb == console.Status || (console.Rights{}).Allow(command.Verb).Empty() {
		return
	}
	by := slog.String("by", "operator")
	if p != nil {
		by = byPeer(p)
	}
	h.audit.Info("command", by, "line", line)
}

func (h *Host) auditDeeds(out *world.Output) {
	for _, deed := range out.Deeds {
		by, of := h.world.Resident(deed.By), h.world.Resident(deed.Thing.Builder)
		var items []string
		for _, stack := range deed.Stacks {
			items = append(items, fmt.Sprintf("%d %s", stack.Count, stack.Item))
		}
		h.audit.Info(string(deed.Kind), auditName("by", by.Name, by.Identity), auditName("of", of.Name, of.Identity),
			"piece", deed.Thing.Prefab, "at", fmt.Sprintf("%.0f,%.0f", deed.Thing.At.X, deed.Thing.At.Y), "items", strings.Join(items, ", "))
	}
}
