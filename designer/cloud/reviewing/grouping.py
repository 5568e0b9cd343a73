"""Makes one change of several instances: of a blueprint's element, or of a block whose instances only RFS knows."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from designer.cloud.reviewing.elements import Elements
from designer.cloud.reviewing.placement import ANY_KEY
from designer.cloud.reviewing.versions import Versions
from designer.model.changes import Action, Certainty, Change, Part, PropertyChange
from designer.model.submission import Owner

_LAST_KEY = re.compile(r'\[(?:\d+|"(?:[^"\\]|\\.)*")\]$')
_WHOLE = (Action.CREATE, Action.DELETE)


class Grouping:
    """The design's changes for those of Terraform's instances. `elements` is None unless the design is a blueprint."""

    def __init__(self, changes: Sequence[Change], versions: Versions, elements: Elements | None) -> None:
        self._versions, self._elements = versions, elements
        self._sizes: Counter[str] = Counter()  # the main instances that each owner has now
        self._alive: set[str] = set()  # the owners that have any instance
        self._uncounted: set[str] = set()  # those that may have had some before, of an unknown number
        for name in versions.new_addresses:
            if owner := self._owner_of(name):
                self._sizes[owner.name] += owner.is_main
                self._alive.add(owner.name)
                if ANY_KEY in name and (name in versions.before.resources or versions.deployed.note):
                    self._uncounted.add(owner.name)
        groups: dict[object, list[tuple[Change, Owner | None]]] = defaultdict(list)
        for change in changes:
            owner = self._owner_of(change.name) if elements or change.key else None
            groups[owner.name if owner else id(change)].append((change, owner))
        self.changes: list[Change] = []
        self.by_part: dict[int, Change] = {}  # by the id of an instance's change
        for group in groups.values():
            self.changes.append(self._merged(group))
            self.by_part |= {id(change): self.changes[-1] for change, _ in group}

    def _owner_of(self, name: str) -> Owner | None:
        if self._elements:
            return self._elements.owner_of(name)
        whole = _LAST_KEY.sub(f"[{ANY_KEY}]", name)
        resource = self._versions.after.resources.get(whole) or self._versions.before.resources.get(whole)
        is_known = name != whole and (name in self._versions.new_addresses or name in self._versions.old_addresses)
        return Owner(whole, resource.key) if resource and whole.endswith(f"[{ANY_KEY}]") and not is_known else None

    def _merged(self, group: list[tuple[Change, Owner | None]]) -> Change:
        first, owner = group[0]
        in_design = bool(owner and self._elements and self._elements.has(owner))
        if owner is None or (len(group) == 1 and not in_design and first.name == owner.name):
            return first
        changes = sorted((change for change, _ in group), key=lambda change: not change.destroys)
        main = [change for change, each in group if each and each.is_main]
        action, certainty = self._action(owner.name, main, changes)
        model = self._versions.design.model
        old_name, old_key = ("", "") if action is Action.CREATE else (owner.name, owner.key)
        return Change(
            owner.name,
            owner.key,
            model.graph.elements[owner.key].type_name if in_design else (main or changes)[0].type_name,
            action,
            old_name,
            old_key,
            self._properties(action, main, changes),
            certainty,
            list(dict.fromkeys(note for change in changes for note in change.notes)),
            all(change.is_state_only for change in changes),
            [Part(each.name, each.type_name, each.action) for each in changes if not each.is_state_only],
        )

    def _action(self, name: str, main: list[Change], changes: list[Change]) -> tuple[Action, Certainty]:
        """An element is replaced if a main instance is, and comes or goes only with all its instances."""
        actions, certainty = {each.action for each in changes}, max(each.certainty for each in changes)
        if replaced := [each.certainty for each in main if each.action is Action.REPLACE]:
            return Action.REPLACE, max(replaced)
        if any(each.certainty is Certainty.UNKNOWN for each in changes):
            return Action.REPLACE, Certainty.UNKNOWN
        is_whole = bool(main) and len(main) >= self._sizes[name] and name not in self._uncounted
        if actions == {Action.CREATE} and is_whole:
            return Action.CREATE, certainty
        if actions == {Action.DELETE} and name not in self._alive:
            return Action.DELETE, certainty
        return Action.RENAME if actions == {Action.RENAME} else Action.UPDATE, certainty

    def _properties(self, action: Action, main: list[Change], changes: list[Change]) -> list[PropertyChange]:
        """Each distinct one once. Those of a part that comes or goes are no change of the element's."""
        found, is_main = {}, set(map(id, main))
        for change in changes:
            if change.action not in _WHOLE or change.action is action:
                for each in (self._elements.shown(change) if self._elements else change).properties:
                    forces = each.forces_replacement and id(change) in is_main
                    key = each.name, repr(each.old), repr(each.new)
                    if forces or key not in found:
                        found[key] = each._replace(forces_replacement=forces)
        return list(found.values())
