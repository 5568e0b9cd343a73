"""A submission: what is sent to Resource Formation Service for a template and its inputs, in any language."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from designer.i18n import tr
from designer.model.export import Omission
from designer.model.forms import InputInfo
from designer.model.secrets import MASK
from designer.text import KeyPath
from designer.text.lines import BOM

MAX_INLINE_BYTES = 51_200  # of a template, and of its values


class Address(NamedTuple):
    """An instance, as RFS names it. Only a price says which module it is in."""

    type_name: str  # that of a data source starts with `data.`
    name: str
    instance_key: str = ""  # of count or for_each, without quotes
    module: str = ""  # such as `module.network`

    def __str__(self) -> str:
        text, key = ".".join(filter(None, (self.module, self.type_name, self.name))), self.instance_key
        if not key:
            return text
        return f"{text}[{key}]" if key.isdecimal() else f'{text}["{key}"]'


class Owner(NamedTuple):
    """The part of a design that an instance belongs to."""

    name: str  # as in the design's `Deployment.resources`
    key: str  # of its element
    is_main: bool = True  # false for the further resources that a blueprint's element becomes


class Origin(NamedTuple):
    """What a resource block of an export stands for."""

    key: str  # of its element
    is_main: bool
    sources: Mapping[str, Sequence[KeyPath]]  # the entries that each dotted argument is made of


class ForeignZone(NamedTuple):
    """A zone that is used in another region than its own."""

    path: KeyPath
    zone: str
    home: str  # the region that it is in
    region: str  # of the resource
    input_name: str  # of the input that gives it, or ''

    @property
    def obstacle(self) -> Omission:
        if self.input_name:
            message = tr("The zone {zone} is in {home}, not in {region}. Set the input {name} for {region}.")
        else:
            message = tr("The zone {zone} is in {home}, not in {region}. Write a zone of {region}, or use {home}.")
        reason = message.format(zone=self.zone, home=self.home, region=self.region, name=self.input_name)
        return Omission(self.path, reason)


@dataclass(frozen=True, repr=False, eq=False)
class Submission:
    """A template as RFS takes it, with its values. Only `values` holds secrets. With obstacles, it is never sent."""

    texts: Mapping[str, str] = field(default_factory=dict)  # the Terraform files, as the zip has them
    body: str = ""  # all of them as one text, or '' if they need a zip
    why_zip: str = ""  # a sentence, if they do
    values: str = ""  # as `.tfvars`
    inputs: Sequence[InputInfo] = ()  # all that can be given: the design's own, and those that its export adds
    missing: Sequence[str] = ()  # those that need a value, and have none
    sensitive: Sequence[str] = ()  # those that are secrets, and are in `values`
    region: str = ""  # of its default provider, if it has one
    owners: Mapping[Address, Owner] = field(default_factory=dict)  # each with its module
    obstacles: Sequence[Omission] = ()  # errors, literal secrets, and what RFS refuses or an export leaves out
    foreign_zones: Sequence[ForeignZone] = ()  # each is also an obstacle
    notes: Sequence[str] = ()
    advice_on_key: str = ""  # if a provider block has an access key
    mask: Callable[[str], str] = str  # hides the secrets of `values` in a text from elsewhere
    owner_at_line: Callable[[int], Owner | None] = lambda _: None  # for a line of `body`, from 1
    # Only for an export: its blocks by address, also those without instances, and how it names further resources.
    origins: Mapping[str, Origin] = field(default_factory=dict)
    part_names: Sequence[tuple[str, str, str]] = ()  # the main type, the part's type, and what its name ends in

    def masked(self, text: str, template_uri: str) -> str:
        """As `mask`, and without the query of the zip's address, which is a signature. RFS may quote both."""
        query = template_uri.strip().partition("?")[2]
        return self.mask(text.replace(query, MASK) if query else text)


def file_name_of(body: str) -> str:
    """The name for a template that is one text. None in the native syntax starts with a bracket."""
    return "main.tf.json" if body.removeprefix(BOM).lstrip().startswith(("{", "[")) else "main.tf"
