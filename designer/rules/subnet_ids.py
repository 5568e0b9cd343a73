"""A subnet's two kinds of ID, which are easily mistaken for each other."""

from collections.abc import Collection
from typing import NamedTuple


class SubnetIds(NamedTuple):
    """A language's names for the attributes that hold a subnet's IDs."""

    network: tuple[str, ...]  # the ID that the VPC service uses
    neutron: tuple[str, ...]  # the ID of its IPv4 or IPv6 subnet, which the OpenStack APIs use

    def correction(self, attribute: str, accepted: Collection[str]) -> str | None:
        """The attribute to read instead, if `attribute` is one kind of ID and only the other kind is `accepted`."""
        for given, other in ((self.network, self.neutron), (self.neutron, self.network)):
            if attribute in given and not any(name in accepted for name in given):
                return next((name for name in other if name in accepted), None)
        return None
