"""Keeps a process from reaching any address but this computer's own."""

import sys
from functools import cache
from ipaddress import ip_address

attempts = []  # the code under test may swallow the error, so each test is checked afterwards too


class OutsideAddress(RuntimeError):
    pass


def is_local(host):
    host = host.decode() if isinstance(host, bytes) else host
    try:
        return host in (None, "", "localhost") or ip_address(host).is_loopback
    except ValueError:
        return False


def guard(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.sendmsg"):
        host = arguments[1][0] if isinstance(arguments[1], tuple) else None
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host = arguments[0]
    else:
        return
    if not is_local(host):
        attempts.append(host)
        raise OutsideAddress(f"A test has tried to reach {host}.")


@cache
def install():
    sys.addaudithook(guard)
