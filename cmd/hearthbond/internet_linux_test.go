package main

import (
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"
)

var withNetworks = flag.Bool("networks", false, "run the tests that make network namespaces, which take root")

// internet is a switch in a namespace of its own. It has no link to any real network, and nor has what is
// plugged into it. Its IPv4 addresses are 11.0.0.N, since miniupnpd refuses the ranges for documentation.
type internet struct {
	*node
	mtu int
}

// node is a machine in a namespace of its own. Its link toward the internet is called wan, and a router's other one lan.
type node struct {
	*machine
	name string
	net  *internet
}

var namespaces atomic.Int32

func newInternet(t *testing.T) *internet {
	if !*withNetworks {
		t.Skip("it runs with -networks")
	}
	t.Parallel()
	n := &internet{mtu: 1500}
	n.node = n.newNode(t)
	n.ip("link add switch up type bridge")
	return n
}

func (n *internet) newNode(t testing.TB) *node {
	made := &node{newMachine(t), fmt.Sprintf("hearthbond-%d-%d", os.Getpid(), namespaces.Add(1)), n}
	if said, err := exec.Command("ip", "netns", "add", made.name).CombinedOutput(); err != nil {
		t.Skipf("not run, since no network namespace can be made here: %v: %s", err, said)
	}
	t.Cleanup(func() { made.must(exec.Command("ip", "netns", "delete", made.name).Run()) })
	made.wrapper = []string{"ip", "netns", "exec", made.name}
	made.ip("link set lo up")
	made.set("ipv6/conf/default/accept_dad", 0)
	return made
}

func (n *node) run(program string, args ...string) string {
	n.Helper()
	said, err := exec.Command("ip", append([]string{"netns", "exec", n.name, program}, args...)...).CombinedOutput()
	if err != nil {
		n.Fatalf("%s %v: %v: %s", program, args, err, said)
	}
	return string(said)
}

func (n *node) ip(format string, args ...any) {
	n.Helper()
	n.run("ip", strings.Fields(fmt.Sprintf(format, args...))...)
}

func (n *node) set(parameter string, value int) {
	n.run("sh", "-c", fmt.Sprintf("echo %d > /proc/sys/net/%s", value, parameter))
}

// attach makes a machine at the far end of a new link of this one's.
func (n *node) attach(link, address string) *node {
	far := n.net.newNode(n.TB)
	n.ip("link add %s mtu %d up type veth peer name wan mtu %[2]d netns %s", link, n.net.mtu, far.name)
	far.ip("address add %s dev wan", address)
	far.ip("link set wan up")
	return far
}

// public makes a machine with a public address, given with its prefix length.
func (n *internet) public(address string) *node {
	link := fmt.Sprint("port", namespaces.Add(1))
	far := n.attach(link, address)
	n.ip("link set %s master switch", link)
	return far
}

// How a router translates addresses, in the words of nftables.
const (
	ordinary     = "masquerade"              // it keeps a socket's port, whoever is sent to
	symmetric    = "masquerade fully-random" // it takes a new port for each
	firewallOnly = "accept"                  // it does not, as with IPv6
)

// routerRules let in only what was asked for. The empty chains are miniupnpd's.
const routerRules = `table inet filter {
	chain miniupnpd {}
	chain prerouting_miniupnpd {}
	chain postrouting_miniupnpd {}
	chain input { type filter hook input priority 0; iifname "wan" meta l4proto udp drop; }
	chain forward { type filter hook forward priority 0; policy drop; iifname "lan" accept; ct state established accept; jump miniupnpd; }
	chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; }
	chain postrouting { type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname "wan" %s; }
}
`

// behind makes this machine a router, and returns one that is behind it. A network is all of an address but its last digit.
func (n *node) behind(translation, network string) *node {
	length, forwarding := "/24", "ipv4/ip_forward"
	if strings.Contains(network, ":") {
		length, forwarding = "/64", "ipv6/conf/all/forwarding"
	}
	inner := n.attach("lan", network+"2"+length)
	n.ip("address add %s dev lan", network+"1"+length)
	inner.ip("route add default via %s", network+"1")
	n.set(forwarding, 1)
	n.write("rules.nft", fmt.Sprintf(routerRules, translation))
	n.run("nft", "-f", n.path("rules.nft"))
	return inner
}

// mapPorts has a router take requests for ports by one protocol: "natpmp" or "upnp".
func (n *node) mapPorts(protocol string) {
	answer := map[bool]string{true: "yes", false: "no"}
	n.write("miniupnpd.conf", fmt.Sprintf("ext_ifname=wan\nlistening_ip=lan\nenable_natpmp=%s\nenable_upnp=%s\n"+
		"uuid=00000000-0000-0000-0000-000000000001\nallow 1024-65535 0.0.0.0/0 1024-65535\n", answer[protocol == "natpmp"], answer[protocol == "upnp"]))
	n.startOther("miniupnpd", "-d", "-f", n.path("miniupnpd.conf"), "-P", n.path("miniupnpd.pid")).prints(`(?i)listening`)
}

// move gives a public machine another address, which also ends its translations.
func (n *node) move(address string) {
	n.ip("-4 address flush dev wan")
	n.ip("address add %s dev wan", address)
}
