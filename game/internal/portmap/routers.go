package portmap

import (
	"cmp"
	"context"
	"errors"
	"net"
	"net/netip"
	"net/url"
	"time"

	"github.com/huin/goupnp"
	"github.com/huin/goupnp/dcps/internetgateway2"
	"github.com/huin/goupnp/httpu"
	"github.com/huin/goupnp/ssdp"
	"github.com/jackpal/gateway"
	natpmp "github.com/jackpal/go-nat-pmp"
)

// Find returns the default gateway, by whichever protocol it answers. It heeds no other machine.
func Find(ctx context.Context) (Router, error) {
	address, noGateway := gateway.DiscoverGateway()
	local, noInterface := gateway.DiscoverInterface()
	if err := cmp.Or(noGateway, noInterface); err != nil {
		return nil, err
	}
	pmp := natpmp.NewClientWithTimeout(address, time.Second)
	if _, err := pmp.GetExternalAddress(); err == nil {
		return pmpRouter{pmp}, nil
	}
	return findUPnP(ctx, address, local)
}

// pmpRouter takes no context, and gives each request a second.
type pmpRouter struct{ client *natpmp.Client }

func (r pmpRouter) Forward(_ context.Context, port uint16) (netip.AddrPort, time.Duration, error) {
	outside, err := r.client.GetExternalAddress()
	if err != nil {
		return netip.AddrPort{}, 0, err
	}
	mapping, err := r.client.AddPortMapping("udp", int(port), int(port), int(lease.Seconds()))
	if err != nil {
		return netip.AddrPort{}, 0, err
	}
	granted := time.Duration(mapping.PortMappingLifetimeInSeconds) * time.Second
	return netip.AddrPortFrom(netip.AddrFrom4(outside.ExternalIPAddress), mapping.MappedExternalPort), granted, nil
}

func (r pmpRouter) Withdraw(_ context.Context, port uint16) error {
	_, err := r.client.AddPortMapping("udp", int(port), 0, 0)
	return err
}

// wanConnection is what the three kinds of UPnP connection have in common.
type wanConnection interface {
	GetExternalIPAddressCtx(context.Context) (string, error)
	AddPortMappingCtx(ctx context.Context, remote string, outside uint16, protocol string, inside uint16, client string, enabled bool, name string, seconds uint32) error
	DeletePortMappingCtx(ctx context.Context, remote string, outside uint16, protocol string) error
}

var wanConnections = map[string]func(goupnp.ServiceClient) wanConnection{
	internetgateway2.URN_WANIPConnection_2: func(c goupnp.ServiceClient) wanConnection {
		return &internetgateway2.WANIPConnection2{ServiceClient: c}
	},
	internetgateway2.URN_WANIPConnection_1: func(c goupnp.ServiceClient) wanConnection {
		return &internetgateway2.WANIPConnection1{ServiceClient: c}
	},
	internetgateway2.URN_WANPPPConnection_1: func(c goupnp.ServiceClient) wanConnection {
		return &internetgateway2.WANPPPConnection1{ServiceClient: c}
	},
}

func findUPnP(ctx context.Context, router, local net.IP) (Router, error) {
	const searchTime, searches = 2500 * time.Millisecond, 2
	client, err := httpu.NewHTTPUClientAddr(local.String())
	if err != nil {
		return nil, err
	}
	defer client.Close()
	searching, cancel := context.WithTimeout(ctx, searchTime)
	defer cancel()
	answers, err := ssdp.RawSearch(searching, client, ssdp.UPNPRootDevice, searches)
	if err != nil {
		return nil, err
	}
	for _, answer := range answers {
		if location, err := answer.Location(); err == nil && isAt(location, router) {
			if connection := connectionAt(ctx, location, router); connection != nil {
				return upnpRouter{connection, local}, nil
			}
		}
	}
	return nil, errors.New("it answers neither NAT-PMP nor UPnP")
}

func isAt(location *url.URL, router net.IP) bool {
	return router.Equal(net.ParseIP(location.Hostname()))
}

// connectionAt returns a device's connection that has an outside address, or nil.
func connectionAt(ctx context.Context, location *url.URL, router net.IP) wanConnection {
	root, err := goupnp.DeviceByURLCtx(ctx, location)
	if err != nil {
		return nil
	}
	for kind, as := range wanConnections {
		services, _ := goupnp.NewServiceClientsFromRootDevice(root, location, kind) // it fails only if there is none
		for _, service := range services {
			if !isAt(&service.Service.ControlURL.URL, router) {
				continue
			}
			if outside, err := as(service).GetExternalIPAddressCtx(ctx); err == nil && outside != "" {
				return as(service)
			}
		}
	}
	return nil
}

type upnpRouter struct {
	connection wanConnection
	local      net.IP
}

func (r upnpRouter) Forward(ctx context.Context, port uint16) (netip.AddrPort, time.Duration, error) {
	written, unanswered := r.connection.GetExternalIPAddressCtx(ctx)
	outside, malformed := netip.ParseAddr(written)
	err := cmp.Or(unanswered, malformed)
	if err == nil {
		err = r.connection.AddPortMappingCtx(ctx, "", port, "UDP", port, r.local.String(), true, "Hearthbond", uint32(lease.Seconds()))
	}
	if err != nil {
		return netip.AddrPort{}, 0, err
	}
	return netip.AddrPortFrom(outside, port), lease, nil
}

func (r upnpRouter) Withdraw(ctx context.Context, port uint16) error {
	return r.connection.DeletePortMappingCtx(ctx, "", port, "UDP")
}
