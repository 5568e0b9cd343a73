"""One privilege resource for each database. Before provider 1.87, two on one database revoke each other's users."""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from designer.languages.aos.to_terraform import operations as op
from designer.languages.aos.to_terraform.addresses import Addresses
from designer.languages.aos.to_terraform.hcl import Attribute, Block, Symbol, Value
from designer.languages.aos.to_terraform.mappings import PROVIDER
from designer.languages.aos.to_terraform.writer import inline

PRIVILEGE = f"{PROVIDER}_rds_mysql_database_privilege"
_DATABASE = f"{PROVIDER}_rds_mysql_database"


class Grant(NamedTuple):
    """One user's access to one database."""

    user: str  # the element's key
    guard: Value  # the condition on which it exists
    block: Block


class Privilege(NamedTuple):
    block: Block
    users: list[str]


def privileges(grants: Iterable[Grant], resources: Iterable[Block], addresses: Addresses) -> Iterator[Privilege]:
    """The merged grants, each ordered after its database."""
    databases = {block.address: block for block in resources if block.labels[0] == _DATABASE}
    by_instance: dict[Hashable, dict[Hashable, list[Block]]] = {}
    for database in databases.values():
        by_name = by_instance.setdefault(_identity(database.arguments["instance_id"]), {})
        by_name.setdefault(_identity(database.arguments["name"]), []).append(database)

    groups: dict[tuple[Hashable, Hashable], list[Grant]] = {}
    for grant in grants:
        name = grant.block.arguments["db_name"]
        if isinstance(name, Attribute) and name.address in databases:
            name = databases[name.address].arguments["name"]
        groups.setdefault((_identity(grant.block.arguments["instance_id"]), _identity(name)), []).append(grant)

    for (instance, name), group in groups.items():
        block = _merged(group)
        by_name = by_instance.get(instance, {})
        if name in by_name:
            awaited = by_name[name]
            stem = awaited[0].labels[1]
        else:  # at deployment, the name may turn out to be that of any database of the instance
            awaited = [database for found in by_name.values() for database in found]
            stem = block.arguments["db_name"] if isinstance(block.arguments["db_name"], str) else "database"
        block.labels = addresses.new_labels(PRIVILEGE, f"{stem}_access")
        if awaited:
            block.arguments["depends_on"] = [Symbol(database.address) for database in awaited]
        yield Privilege(block, [grant.user for grant in group])


def _merged(grants: list[Grant]) -> Block:
    block = Block("resource", arguments=dict(grants[0].block.arguments))
    block.arguments.pop("count", None)
    guard = op.any_of(grant.guard for grant in grants)
    if guard is not True:
        block.arguments["count"] = op.choice(guard, 1, 0)
    for grant in grants:
        own_guard = True if op.same(grant.guard, guard) else grant.guard
        block.blocks += [replace(user, guard=own_guard) for user in grant.block.blocks]
    return block


def _identity(value: Value) -> Hashable:
    """The same for two references to one resource, under whichever conditions they stand."""
    return (value.address, value.name) if isinstance(value, Attribute) else inline(value)
