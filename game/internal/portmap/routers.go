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
	if _, err := orDone(ctx, natpmp.NewClientWithTimeout(address, pmpProbeTime).GetExternalAddress); err == nil {
		return pmpRouter{natpmp.NewClientWithTimeout(address, askTime)}, nil
	}
	return findUPnP(ctx, address, local)
}

// pmpProbeTime is how long a silent router is given to show that it speaks NAT-PMP. One that
// has done so is given longer, since changing its firewall can take it seconds.
const pmpProbeTime = 3 * time.Second

// orDone stops waiting for a call that takes no context, and leaves it to time out.
func orDone[T any](ctx context.Context, call func() (*T, error)) (*T, error) {
	var result *T
	done := make(chan error, 1)
	go func() {
		var err error
		result, err = call()
		done <- err
	}()
	select {
	case err := <-done:
		return result, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

type pmpRouter struct{ client *natpmp.Client }

func (r pmpRouter) Forward(ctx context.Context, port uint16) (netip.AddrPort, time.Duration, error) {
	outside, err := orDone(ctx, r.client.GetExternalAddress)
	if err != nil {
		return netip.AddrPort{}, 0, err
	}
	mapping, err := r.mapPort(ctx, port, port, lease)
	if err != nil {
		return netip.AddrPort{}, 0, err
	}
	granted := time.Duration(mapping.PortMappingLifetimeInSeconds) * time.Second
	return netip.AddrPortFrom(netip.AddrFrom4(outside.ExternalIPAddress), mapping.MappedExternalPort), granted, nil
}

func (r pmpRouter) Withdraw(ctx context.Context, port uint16) error {
	_, err := r.mapPort(ctx, port, 0, 0)
	return err
}

func (r pmpRouter) mapPort(ctx context.Context, inside, outside uint16, lasting time.Duration) (*natpmp.AddPortMappingResult, error) {
	return orDone(ctx, func() (*natpmp.AddPortMappingResult, error) {
		return r.client.AddPortMapping("udp", int(inside), int(outside), int(lasting.Seconds()))
	})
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
