"""Finding the address, on made-up machines. No socket is opened here."""

import errno
import socket
from types import SimpleNamespace

import psutil
import pytest

from memorylab.classroom import troubleshooting
from memorylab.classroom.addresses import Addresses
from memorylab.classroom.arguments import make_server_options
from memorylab.classroom.interfaces import Interface
from memorylab.classroom.state import RoomState
from memorylab.transport import network


@pytest.fixture
def machine(monkeypatch):
    """Give the machine these interfaces, and return how a room that listens on all of them would be reached."""

    def contact(*_):
        raise AssertionError("Finding the address must contact nothing.")

    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.setattr(socket, name, contact)
    monkeypatch.setattr(troubleshooting, "hosted_on", lambda: None)

    def having(addresses, down=()):
        found = {name: [SimpleNamespace(family=socket.AF_INET, address=ip)] for name, ip in addresses.items()}
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
        monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n not in down) for n in found})
        return Addresses(make_server_options(), state)

    state = having.state = RoomState(port=8765)
    return having


@pytest.mark.parametrize(
    "addresses",
    [
        {"lo": "127.0.0.1", "docker0": "192.0.2.1", "eth0": "192.0.2.2", "wlp2s0": "192.0.2.7"},
        {"lo0": "127.0.0.1", "utun3": "192.0.2.1", "bridge100": "192.0.2.2", "en5": "169.254.3.3", "en0": "192.0.2.7"},
        {"vEthernet (WSL)": "192.0.2.1", "VirtualBox Host-Only Network": "192.0.2.2", "Ethernet": "192.0.2.7"},
    ],
    ids=["Linux", "macOS", "Windows"],
)
def test_the_address_shown_is_the_one_that_phones_most_likely_share(machine, addresses):
    reach = machine(addresses)
    assert reach.address == "http://192.0.2.7:8765"
    assert reach.help(0)["warnings"] == []


def test_the_teacher_can_show_another_interface_and_a_new_network_is_noticed(machine):
    reach = machine({"wlan0": "192.0.2.7", "eth0": "192.0.2.8", "eth1": "192.0.2.9"}, down=["eth1"])
    assert reach.help(0)["others"] == [{"name": "eth0", "ip": "192.0.2.8"}]
    machine.state.interface = "192.0.2.8"
    assert reach.address == "http://192.0.2.8:8765"
    machine({"wlan0": "192.0.2.44"})
    assert reach.refresh()
    assert reach.link.startswith("http://192.0.2.44:8765/#")


@pytest.mark.parametrize(
    ("addresses", "words"),
    [({"lo": "127.0.0.1"}, "no network"), ({"en0": "169.254.3.3"}, "self-assigned"), ({"tun0": "192.0.2.1"}, "VPN")],
)
def test_a_hopeless_address_gets_a_warning_before_any_phone_tries(machine, addresses, words):
    assert words in machine(addresses).help(0)["warnings"][0]


def test_a_hosted_notebook_is_named(monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "teacher")
    [warning] = troubleshooting.warnings_for(network.EVERYWHERE, Interface("eth0", "192.0.2.7"), False)
    assert "JupyterHub" in warning


def test_the_firewall_is_suspected_only_until_another_device_gets_through(machine):
    reach = machine({"wlan0": "192.0.2.7"})
    reach.visited("192.0.2.7")
    assert "firewall" in " ".join(reach.help(0)["checks"])
    reach.visited("192.0.2.30")
    checks = " ".join(reach.help(2)["checks"])
    assert "firewall" not in checks
    assert "Wrong codes tried: 2" in checks


@pytest.mark.parametrize(("number", "words"), [(errno.EADDRINUSE, "in use"), (errno.EADDRNOTAVAIL, "not an address")])
def test_a_port_that_cannot_be_had_is_explained(monkeypatch, number, words):
    def refuse(*_, **__):
        raise OSError(number, "no")

    monkeypatch.setattr(network, "bind_sockets", refuse)
    with pytest.raises(ValueError, match=words):
        network.listen("127.0.0.1", 8765, None)


def test_the_port_that_phones_know_is_tried_first_and_then_the_usual_ones(monkeypatch):
    tried = []

    def bind(port, *_, **__):
        tried.append(port)
        if len(tried) < 3:
            raise OSError(errno.EADDRINUSE, "in use")
        return ["bound"]

    monkeypatch.setattr(network, "bind_sockets", bind)
    assert network.listen("127.0.0.1", None, 8770) == ["bound"]
    assert tried == [8770, 8765, 8766]


def test_a_port_that_another_program_has_on_loopback_alone_is_passed_over(monkeypatch):
    """Windows and macOS would let us bind every address at that port, and send our own callers to the other."""

    def bind_as_windows_does(port, host, **_):
        if (host, port) == (network.LOOPBACK, 8765):
            raise OSError(errno.EADDRINUSE, "in use")
        return [SimpleNamespace(bound=(host, port), close=lambda: None)]

    monkeypatch.setattr(network, "bind_sockets", bind_as_windows_does)
    assert [one.bound for one in network.listen(network.EVERYWHERE, None, 8765)] == [(network.EVERYWHERE, 8766)]
    with pytest.raises(ValueError, match="Port 8765 is in use"):
        network.listen(network.EVERYWHERE, 8765, None)


@pytest.mark.parametrize(("broken", "shown"), [("net_if_stats", "192.0.2.7"), ("net_if_addrs", "127.0.0.1")])
def test_a_room_has_an_address_even_if_psutil_cannot_list_the_interfaces(machine, monkeypatch, broken, shown):
    def fail():
        raise RuntimeError("GetIfTable() syscall failed")

    addresses = machine({"Wi-Fi": "192.0.2.7"})
    monkeypatch.setattr(psutil, broken, fail)
    addresses.refresh()
    assert addresses.address == f"http://{shown}:8765"
