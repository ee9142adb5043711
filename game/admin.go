package game

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"hearthbond/game/internal/operator"
	"hearthbond/gameplay/console"
)

// Admin gives one of the server's commands to a world that is being hosted from this data folder, and prints the answer.
func (a App) Admin(ctx context.Context, world, line string) error {
	installed, err := a.open()
	if err != nil {
		return err
	}
	if _, refusal := console.ParseForOperator(line); !refusal.Empty() {
		return errors.New(installed.content.Text.Words(refusal))
	}
	reply, err := operator.Send(ctx, installed.AdminSocket(world), line)
	if err != nil {
		return fmt.Errorf("no world called %q answers in %s; it must be served or open to friends, and by this user: %w", world, installed.Dir(), err)
	}
	if reply.Failed {
		return errors.New(strings.TrimSpace(reply.Text))
	}
	_, err = fmt.Fprint(a.Out, reply.Text)
	return err
}
