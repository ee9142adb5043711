package main

import (
	"image"
	"net"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"hearthbond/game/client"
	"hearthbond/game/devtools/testhost"
	"hearthbond/gameplay/cue"
	"hearthbond/gameplay/entity"
	"hearthbond/gameplay/intent"
	"hearthbond/physics"
)

const (
	l2        = ebiten.StandardGamepadButtonFrontBottomLeft
	r3        = ebiten.StandardGamepadButtonRightStick
	start     = ebiten.StandardGamepadButtonCenterRight
	buttonA   = ebiten.StandardGamepadButtonRightBottom
	dpadDown  = ebiten.StandardGamepadButtonLeftBottom
	dpadRight = ebiten.StandardGamepadButtonLeftRight
)

var guestBinary = builder("guest", "-tags", "ebitenginevmguest")

// padPlayer is the real game on two virtual pads, which ticks only when told to.
// A second player stands by and sees what the host makes of it.
type padPlayer struct {
	*process
	game     *vmhost.GuestSession
	screen   *ebiten.Image
	observer *client.Client
	// using is the pad that is held and tilted. The other is at rest.
	using  ebiten.GamepadID
	held   []ebiten.StandardGamepadButton
	stick  physics.Vec // the left one
	shaken []ebiten.GamepadID
	// crouched is set once the observer has seen a crouch.
	crouched bool
}

func TestL2AndR3OpenADoorAndNeitherCrouchNorSheathe(t *testing.T) {
	p := newPadPlayer(t)
	p.until("the player arrived", func() bool { return p.seen().ID != 0 && showsMeadow(p.picture()) })
	p.tap(dpadRight)
	p.walk(0.5)
	p.until("something was in hand", func() bool { return p.seen().Held != "" })

	// The first chord is as quick as a tap, and the second is held through a step.
	p.hold(l2)
	p.hold(l2, r3)
	p.hold(l2)
	p.hold()
	p.until("a door opened", func() bool { return len(p.observer.View().Globals.Doors) == 1 })
	p.until("a blue door was drawn", func() bool { return showsDoor(p.picture()) })
	p.keepPicture("door", p.picture())
	p.hold(l2)
	p.hold(l2, r3)
	p.walk(-0.5)
	p.hold()
	p.walk(0.5)
	if p.crouched || p.seen().Held == "" {
		t.Fatalf("after the chord, crouched is %v and the hand holds %q", p.crouched, p.seen().Held)
	}

	p.tap(l2)
	p.until("a tap of L2 sheathed", func() bool { return p.seen().Held == "" })
	p.hold(r3)
	p.until("R3 alone crouched", func() bool { return p.crouched })
}

func TestASecondPadJoinsInSplitScreenAndTakesTheFirstsDoor(t *testing.T) {
	p := newPadPlayer(t)
	p.until("the player arrived", func() bool { return p.seen().ID != 0 && showsMeadow(p.picture()) })
	p.walk(0.5)
	p.hold(l2, r3)
	p.hold()
	p.until("a door opened", func() bool { return len(p.observer.View().Globals.Doors) == 1 })

	p.using = 1
	p.tap(start)
	for range 5 {
		p.tap(dpadDown)
	}
	p.tap(dpadRight)
	p.tap(buttonA) // Create
	p.until("a third player arrived", func() bool { return len(p.observer.View().Roster) == 3 })
	first, friend := p.seen(), p.observer.View().Roster[2].ID
	p.until("the friend went through the door", func() bool {
		if seen := p.observer.View().Actor(friend); seen != nil {
			p.stick = p.observer.View().Globals.Doors[0].At.Sub(seen.At).Unit()
		}
		return slices.ContainsFunc(p.observer.TakeNews().Cues, func(c cue.Cue) bool { return c.Kind == cue.Travel && c.Who == friend })
	})
	p.stick = physics.Vec{}
	p.until("the second pad shook", func() bool { return slices.Contains(p.shaken, 1) })
	if p.keepPicture("split", p.picture()); p.seen().At.Dist(first.At) > 1.5 || slices.Contains(p.shaken, 0) {
		t.Errorf("the first player went from %v to %v, and the pads %v shook", first.At, p.seen().At, p.shaken)
	}
}

func newPadPlayer(t *testing.T) *padPlayer {
	m := newMachine(t)
	if !inGameLoop {
		t.Skip("it needs an X display, such as xvfb-run gives")
	}
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: builds + "/guest"})
	m.must(err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	m.must(err)
	m.binary, m.env = guestBinary, append(m.env, "EBITENGINE_VM_ENDPOINT="+endpoint)
	p := &padPlayer{
		process: m.start("host", "--world", "w", "--character", "c", "--quick-start", "--seed", "7", "--listen", "127.0.0.1:0"),
		screen:  ebiten.NewImage(1280, 720),
	}
	address := p.address()
	m.must(listener.SetDeadline(time.Now().Add(timeout)))
	conn, err := listener.Accept()
	m.must(err)
	p.game, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout:        timeout,
		OnGamepadVibration: func(v vmhost.GamepadVibration) { p.shaken = append(p.shaken, v.GamepadID) },
	})
	m.must(err)
	t.Cleanup(func() { p.game.Close() })
	m.must(p.game.SetOutsideScreen(p.screen))

	p.observer = testhost.Join(t, "Observer", address)
	return p
}

func virtualPad(id ebiten.GamepadID, stick physics.Vec, held []ebiten.StandardGamepadButton) vmhost.GamepadState {
	pad := vmhost.GamepadState{
		ID: id, Name: "virtual pad",
		StandardAxes: map[ebiten.StandardGamepadAxis]float64{
			ebiten.StandardGamepadAxisLeftStickHorizontal: stick.X,
			ebiten.StandardGamepadAxisLeftStickVertical:   stick.Y,
		},
		StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{},
	}
	for button := range ebiten.StandardGamepadButtonMax + 1 {
		pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{}
		if slices.Contains(held, button) {
			pad.StandardButtons[button] = vmhost.GamepadStandardButtonState{Pressed: true, Value: 1}
		}
	}
	return pad
}

// tick advances the game by a sixtieth of a second.
func (p *padPlayer) tick() {
	pads := []vmhost.GamepadState{virtualPad(0, physics.Vec{}, nil), virtualPad(1, physics.Vec{}, nil)}
	pads[p.using] = virtualPad(p.using, p.stick, p.held)
	p.game.UpdateGamepads(pads)
	p.game.AdvanceTicks(1)
	if !p.game.WaitTicks() {
		p.Fatal("the game stopped:", p.game.Err())
	}
	p.observer.Steer(intent.Move{})
	p.observer.Poll()
	p.crouched = p.crouched || p.seen().Act == entity.Crouching
}

// hold presses exactly these buttons, and lets two ticks pass.
func (p *padPlayer) hold(buttons ...ebiten.StandardGamepadButton) {
	p.held = buttons
	p.tick()
	p.tick()
}

func (p *padPlayer) tap(button ebiten.StandardGamepadButton) {
	p.hold(button)
	p.hold()
}

// walk takes a step to the south-east, or back. Once the observer has seen it, the host has also acted on all that came before.
func (p *padPlayer) walk(tilt float64) {
	from := p.seen().At
	p.stick = physics.V(tilt, tilt)
	p.until("the player took a step", func() bool { return p.seen().At.Dist(from) > 0.5 })
	p.stick = physics.Vec{}
}

func (p *padPlayer) until(what string, happened func() bool) {
	p.Helper()
	p.awaitRunning(what, func() bool {
		p.tick()
		return happened()
	})
}

// seen returns the player as the observer sees them.
func (p *padPlayer) seen() entity.Actor {
	for _, actor := range p.observer.View().Actors {
		if actor.Prefab == entity.Player && actor.Name == "c" {
			return actor
		}
	}
	return entity.Actor{}
}

func (p *padPlayer) picture() *image.RGBA {
	p.game.AdvanceFrame()
	if !p.game.WaitFrame() || !p.game.CompositeFrame() {
		p.Fatal("the game drew no frame:", p.game.Err())
	}
	picture := image.NewRGBA(p.screen.Bounds())
	p.screen.ReadPixels(picture.Pix)
	return picture
}
