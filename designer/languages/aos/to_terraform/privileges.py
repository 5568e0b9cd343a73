"""Merges MySQL grants into one privilege resource for each database.

Before provider 1.87, two privilege resources on one database revoke each other's users.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from designer.languages.aos.to_terraform.addresses import Addresses
from designer.languages.aos.to_terraform.hcl import operations as op
from designer.languages.aos.to_terraform.hcl.expression_writer import write_expression
from designer.languages.aos.to_terraform.hcl.tree import Attribute, Block, Symbol, Value
from designer.languages.aos.to_terraform.mappings import PROVIDER

PRIVILEGE_TYPE = f"{PROVIDER}_rds_mysql_database_privilege"
DATABASE_TYPE = f"{PROVIDER}_rds_mysql_database"


class Grant(NamedTuple):
    """One user's access to one database."""

    user: str  # the element's key
    condition: Value
    block: Block


class Privilege(NamedTuple):
    """The resource that holds all the grants on one database."""

    block: Block
    users: list[str]


def merge_grants(grants: Iterable[Grant], resources: Iterable[Block], addresses: Addresses) -> Iterator[Privilege]:
    """One privilege resource for each database, which depends on that database."""
    databases = {block.address: block for block in resources if block.labels[0] == DATABASE_TYPE}
    by_instance: dict[Hashable, dict[Hashable, list[Block]]] = defaultdict(dict)
    for database in databases.values():
        by_name = by_instance[_comparison_key(database.arguments["instance_id"])]
        by_name.setdefault(_comparison_key(database.arguments["name"]), []).append(database)

    for (instance, name), group in _group_by_database(grants, databases).items():
        block = _merge(group)
        by_name = by_instance[instance]
        if name in by_name:
            dependencies = by_name[name]
            stem = dependencies[0].labels[1]
        else:  # at deployment, the name may match any database of the instance
            dependencies = [database for namesakes in by_name.values() for database in namesakes]
            stem = block.arguments["db_name"] if isinstance(block.arguments["db_name"], str) else "database"
        block.labels = addresses.allocate_labels(PRIVILEGE_TYPE, f"{stem}_access")
        if dependencies:
            block.arguments["depends_on"] = [Symbol(database.address) for database in dependencies]
        yield Privilege(block, [grant.user for grant in group])


def _group_by_database(
    grants: Iterable[Grant], databases: dict[str, Block]
) -> dict[tuple[Hashable, Hashable], list[Grant]]:
    """The grants by instance and database name."""
    groups = defaultdict(list)
    for grant in grants:
        name = grant.block.arguments["db_name"]
        if isinstance(name, Attribute) and name.address in databases:
            name = databases[name.address].arguments["name"]
        groups[_comparison_key(grant.block.arguments["instance_id"]), _comparison_key(name)].append(grant)
    return groups


def _merge(grants: list[Grant]) -> Block:
    block = Block("resource", arguments=dict(grants[0].block.arguments), owner=grants[0].user)
    block.sources = grants[0].block.sources
    block.arguments.pop("count", None)
    condition = op.any_of(grant.condition for grant in grants)
    if condition is not True:
        block.arguments["count"] = op.conditional(condition, 1, 0)
    for grant in grants:
        user_condition = True if op.same_condition(grant.condition, condition) else grant.condition
        block.blocks += [replace(user, condition=user_condition) for user in grant.block.blocks]
    return block


def _comparison_key(value: Value) -> Hashable:
    """A key that is equal for two references to one attribute, whichever instances they select."""
    return (value.address, value.name) if isinstance(value, Attribute) else write_expression(value)
