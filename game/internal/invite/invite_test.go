package invite

import (
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"hearthbond/gameplay/entity"
)

var sample = Code{Host: entity.Identity{1}.Fingerprint(), Relay: "relay.example.org", Password: "mjöd-4ever", Addresses: []string{"192.168.1.20:2456", "[2001:db8::7]:2456", "example.org:3000"}}

func TestACodeSurvivesAChatProgram(t *testing.T) {
	code := sample.Text()
	for name, pasted := range map[string]string{
		"as it is":    code,
		"wrapped":     code[:30] + "\r\n" + code[30:60] + "-\n  " + code[60:] + "\n",
		"quoted":      "`" + code + "`.",
		"zero width":  "\u200e" + code[:2] + "\u200b" + code[2:] + "\u00a0",
		"lower case":  strings.ToLower(code),
		"look-alikes": prefix + strings.NewReplacer("0", "O", "1", "l").Replace(code[len(prefix):]),
	} {
		if got, err := Parse(pasted); err != nil || !reflect.DeepEqual(got, sample) || !Resembles(pasted) {
			t.Errorf("%s: %+v, %v", name, got, err)
		}
	}
}

func TestEveryCutAndEveryMistypedLetterIsCaught(t *testing.T) {
	code := sample.Text()
	for i := range len(code) {
		for _, wrong := range []string{code[:i], code[:i] + code[i+1:], code[:i] + "Z" + code[i+1:]} {
			// The last letter has bits to spare, so another may mean the same.
			if got, err := Parse(wrong); err == nil && !reflect.DeepEqual(got, sample) || err == nil && len(wrong) < len(code) {
				t.Fatalf("%q is read as %+v", wrong, got)
			}
		}
	}
	if _, err := Parse(code + strings.Repeat(" ", MaxLength)); err == nil || strings.Contains(err.Error(), code[4:12]) {
		t.Errorf("a flood gives %v", err)
	}
}

func TestNoAddressResemblesACode(t *testing.T) {
	for _, address := range []string{"hb1", "hb1.example.org:2456", "hb1:2456", "[::1]", ""} {
		if Resembles(address) {
			t.Errorf("%q does", address)
		}
	}
}

func TestWhoCanReachAHost(t *testing.T) {
	for _, c := range []struct {
		listening, interfaces, want string
		reach                       Reach
	}{
		{"127.0.0.1:9", "10.0.0.2", "127.0.0.1:9", ThisMachine},
		{"[::]:9", "127.0.0.1 fe80::1", "127.0.0.1:9", ThisMachine},
		{"[::]:9", "fd00::2 10.0.0.2 100.70.0.1", "10.0.0.2:9 100.70.0.1:9 [fd00::2]:9", ThisNetwork},
		{"[::]:9", "10.0.0.2 2001:db8::1 2001:db8::2 2001:db8::3", "10.0.0.2:9 [2001:db8::1]:9 [2001:db8::2]:9", OverIPv6},
		{"[::]:9", "203.0.113.5", "203.0.113.5:9", Anywhere},
	} {
		var interfaces []netip.Addr
		for address := range strings.FieldsSeq(c.interfaces) {
			interfaces = append(interfaces, netip.MustParseAddr(address))
		}
		code := Code{Addresses: Addresses(netip.MustParseAddrPort(c.listening), interfaces)}
		if got := strings.Join(code.Addresses, " "); got != c.want || code.Reach() != c.reach {
			t.Errorf("on %s: %s, with the reach %d", c.interfaces, got, code.Reach())
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(sample.Text())
	f.Fuzz(func(t *testing.T, typed string) {
		if code, err := Parse(typed); err == nil {
			if again, err := Parse(code.Text()); err != nil || again.Host != code.Host || again.Password != code.Password || len(again.Addresses) != len(code.Addresses) {
				t.Errorf("%+v comes back as %+v, %v", code, again, err)
			}
		}
	})
}
