package main

import (
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
)

// offline returns a machine whose every program has a network namespace of its
// own, with no way out, so that it may listen on every interface.
func offline(t *testing.T) *machine {
	m := newMachine(t)
	m.attributes = &syscall.SysProcAttr{
		Cloneflags:  syscall.CLONE_NEWUSER | syscall.CLONE_NEWNET,
		UidMappings: []syscall.SysProcIDMap{{HostID: os.Getuid(), Size: 1}},
		GidMappings: []syscall.SysProcIDMap{{HostID: os.Getgid(), Size: 1}},
	}
	probe := exec.Command("true")
	probe.SysProcAttr = m.attributes
	if err := probe.Run(); err != nil {
		t.Skip("this user may not make a network namespace:", err)
	}
	return m
}

func TestAServerOnEveryInterfaceHasAPasswordUnlessItIsPublic(t *testing.T) {
	m := offline(t)
	serve := func(admits string) (printed string) {
		t.Helper()
		server := m.start("serve", "--world", "w")
		server.address()
		server.stopsOn(syscall.SIGTERM)
		server.exits(0, "admits="+admits)
		return server.output()
	}
	_, rest, _ := strings.Cut(serve(`"whoever has the password"`), " password=")
	made, _, _ := strings.Cut(rest, "\n")
	if made == "" || !strings.Contains(m.read("config/server.toml"), `Password = "`+made+`"`) {
		t.Fatalf("the password %q was not saved", made)
	}
	if strings.Contains(serve(`"whoever has the password"`), " password=") {
		t.Error("the second start printed a password")
	}
	m.write("config/server.toml", "[Server]\nPublic = true\n")
	serve("anyone")
}

func TestAnAddressWithNoRouteIsNotBlamedOnPortForwarding(t *testing.T) {
	offline(t).start("bot", "--join", "192.0.2.1", "--seconds", "0.2").exits(exitFailed, "no way to reach 192.0.2.1:2456")
}
