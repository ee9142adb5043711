package main

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

// The table in docs/hosting.md is these tests' results.

// homes returns a host and a friend, each behind a router of their own.
func (n *internet) homes(hosts, friends string) (hostRouter, host, friendRouter, friend *node) {
	hostRouter, friendRouter = n.public("11.0.0.1/24"), n.public("11.0.0.2/24")
	return hostRouter, hostRouter.behind(hosts, "192.168.1."), friendRouter, friendRouter.behind(friends, "192.168.2.")
}

// hostBy starts a server with some lines of server.toml, and waits until it has logged something.
func (n *node) hostBy(settings, logged string) *process {
	n.write("config/server.toml", "[Server]\n"+settings)
	server := n.start("serve", "--world", "w", "--seed", "7")
	server.address()
	server.prints(logged)
	return server
}

// hostByRelay starts a relay, and a server that names it.
func (n *node) hostByRelay() *process {
	return n.hostByRelayOn(n.net.public("11.0.0.10/24"), "11.0.0.10")
}

func (n *node) hostByRelayOn(machine *node, address string) *process {
	relay := machine.start("relay")
	relay.address()
	token := strings.TrimSpace(machine.read("relay.token"))
	server := n.hostBy(fmt.Sprintf("Relay = %q\nRelayToken = %q\n", address, token), `"registered with the relay`)
	n.Cleanup(func() {
		if logs := relay.output() + server.output(); strings.Contains(logs, token) || strings.Contains(logs, "HB1/") {
			n.Error("a log holds the token or the code")
		}
	})
	return server
}

// invite returns the code, and checks what is said of who can join.
func (p *process) invite(reach string) string {
	admin := p.start("admin", "--world", "w", "invite")
	admin.exits(0, reach)
	return admin.prints(`HB1/\w+`)
}

// visit is a friend who has joined by the code alone.
type visit struct{ server, bot *process }

func (n *node) joins(server *process, reach string, forwarded bool) visit {
	v := visit{server, n.start("bot", "--join", server.invite(reach), "--seconds", "3600", "--rejoin")}
	n.Logf("joined in %s, forwarded: %v", v.bot.prints(`joined in (\S+)`), forwarded)
	if got := server.prints(`joined.* forwarded=(\w+)`); got != strconv.FormatBool(forwarded) {
		n.Errorf("forwarded is %s", got)
	}
	return v
}

// playsOn waits until some seconds' worth of packets have reached the friend, and then for a word from the host.
func (v visit) playsOn() {
	counter := regexp.MustCompile(`(?m)^Udp(?:: |6InDatagrams\s+)(\d+)`)
	received := func() (packets int) {
		for _, file := range []string{"snmp", "snmp6"} {
			counters, err := os.ReadFile(fmt.Sprintf("/proc/%d/net/%s", v.bot.cmd.Process.Pid, file))
			v.bot.must(err)
			count, _ := strconv.Atoi(string(counter.FindSubmatch(counters)[1]))
			packets += count
		}
		return packets
	}
	before := received()
	v.bot.awaitRunning("it had played on", func() bool { return received() > before+100 })
	v.server.start("admin", "--world", "w", "kick", "Bot 1").exits(0, "was sent out")
	v.bot.exits(exitFailed, "An admin sent you out")
	if strings.Contains(v.bot.output(), "rejoined") {
		v.bot.Log("it dropped, and rejoined by itself")
	}
}

const byRelay = "by way of your relay"

func TestNetworksWithNoRelay(t *testing.T) {
	t.Parallel()
	for _, protocol := range []string{"natpmp", "upnp"} {
		t.Run("the router maps the port by "+protocol, func(t *testing.T) {
			router, host, _, friend := newInternet(t).homes(ordinary, symmetric)
			router.mapPorts(protocol)
			server := host.hostBy(`MapPort = "yes"`, "the router forwards the port")
			friend.joins(server, "Your router forwards the port", false).playsOn()
			mapped := func() bool { return strings.Contains(router.run("nft", "list", "ruleset"), "2456") }
			router.await("the mapping", mapped)
			server.stopsOn(syscall.SIGTERM)
			router.await("the port to be given back", func() bool { return !mapped() })
		})
	}
	t.Run("the router is not asked", func(t *testing.T) {
		router, host, _, friend := newInternet(t).homes(ordinary, ordinary)
		router.mapPorts("natpmp")
		code := host.hostBy("", "listening").invite("set MapPort to yes")
		friend.start("bot", "--join", code).exits(exitFailed, "Nothing answered")
	})
	t.Run("IPv6 only", func(t *testing.T) {
		n := newInternet(t)
		n.public("2001:db8::2/64").joins(n.public("2001:db8::1/64").hostBy("", "listening"), "those with IPv6", false).playsOn()
	})
	t.Run("the friend's address changes", func(t *testing.T) {
		n := newInternet(t)
		router := n.public("11.0.0.2/24")
		v := router.behind(ordinary, "192.168.2.").joins(n.public("11.0.0.1/24").hostBy("", "listening"), "Friends anywhere", false)
		router.move("11.0.0.22/24")
		v.playsOn()
	})
}

func TestNetworksWithARelay(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		host, friend           string
		mtu                    int
		hostMoves, friendMoves bool
	}{
		"two ordinary NATs":                           {host: ordinary, friend: ordinary},
		"the host's NAT is symmetric":                 {host: symmetric, friend: ordinary},
		"the friend's NAT is symmetric":               {host: ordinary, friend: symmetric},
		"both are symmetric, with an MTU of 1280":     {host: symmetric, friend: symmetric, mtu: 1280},
		"the host's address changes when direct":      {host: ordinary, friend: ordinary, hostMoves: true},
		"the host's address changes when forwarded":   {host: symmetric, friend: ordinary, hostMoves: true},
		"the friend's address changes when forwarded": {host: symmetric, friend: ordinary, friendMoves: true},
	} {
		t.Run(name, func(t *testing.T) {
			n := newInternet(t)
			n.mtu = cmp.Or(c.mtu, n.mtu)
			hostRouter, host, friendRouter, friend := n.homes(c.host, c.friend)
			v := friend.joins(host.hostByRelay(), byRelay, c.host == symmetric || c.friend == symmetric)
			if c.hostMoves {
				hostRouter.move("11.0.0.21/24")
			}
			if c.friendMoves {
				friendRouter.move("11.0.0.22/24")
			}
			v.playsOn()
		})
	}
	t.Run("the host is behind two NATs", func(t *testing.T) {
		n := newInternet(t)
		host := n.public("11.0.0.1/24").behind(ordinary, "100.64.0.").behind(ordinary, "192.168.1.")
		n.public("11.0.0.2/24").behind(ordinary, "192.168.2.").joins(host.hostByRelay(), byRelay, false).playsOn()
	})
	t.Run("IPv6 only, behind firewalls, with an MTU of 1280", func(t *testing.T) {
		n := newInternet(t)
		n.mtu = 1280
		// The routers know no way to each other's networks, as if their providers did not speak.
		hostRouter, friendRouter := n.public("2001:db8::1/64"), n.public("2001:db8::2/64")
		host, friend := hostRouter.behind(firewallOnly, "2001:db8:1::"), friendRouter.behind(firewallOnly, "2001:db8:2::")
		relay := n.public("2001:db8::10/64")
		relay.ip("route add 2001:db8:1::/64 via 2001:db8::1")
		relay.ip("route add 2001:db8:2::/64 via 2001:db8::2")
		friend.joins(host.hostByRelayOn(relay, "2001:db8::10"), byRelay, true).playsOn()
	})
	t.Run("a ban falls on the friend's address and not the relay's", func(t *testing.T) {
		n := newInternet(t)
		_, host, _, friend := n.homes(symmetric, symmetric)
		server := host.hostByRelay()
		friend.joins(server, byRelay, true)
		host.start("admin", "--world", "w", "ban", "Bot 1").exits(0, "is banned")
		friend.start("bot", "--join", server.invite(byRelay)).exits(exitFailed, "Someone at your address is banned")
		n.public("11.0.0.3/24").joins(server, byRelay, true)
	})
}
