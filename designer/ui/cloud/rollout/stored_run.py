"""The file that keeps a deployment until its outcome has been seen. It has no key and no value."""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from designer.cloud.records import Run
from designer.model.submission import Address, Owner
from designer.paths import runs_folder
from designer.text import files


class StoredRun(NamedTuple):
    """A run, with where it runs and which shapes its events belong to."""

    run: Run
    region: str
    endpoint: str
    project_id: str
    design: str  # its path, or '' if it was never saved
    owners: Mapping[Address, Owner]  # also of what the plan deletes
    steps: Mapping[Owner, int]  # how many creations, updates and deletions the plan has for each

    @property
    def file(self) -> Path:
        """The ids are RFS's texts, so they are no part of a path."""
        return runs_folder() / f"{sha256(f'{self.run.stack_id} {self.run.plan_name}'.encode()).hexdigest()[:32]}.json"

    def write(self) -> None:
        """Raises OSError or FileError."""
        record = self._asdict() | {
            "run": self.run._asdict(),
            "owners": list(self.owners.items()),
            "steps": list(self.steps.items()),
        }
        runs_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        files.write(self.file, json.dumps({"format": 1, **record}), files.PRIVATE)

    def remove(self) -> None:
        with suppress(OSError):
            self.file.unlink()


def stored_runs() -> list[StoredRun]:
    """A file that is damaged, or of a later format, is left where it is."""
    found = []
    for file in sorted(runs_folder().glob("*.json")):
        try:
            stored = _parsed(json.loads(file.read_bytes()))
        except (OSError, ValueError, LookupError, TypeError, RecursionError):
            logging.getLogger(__name__).warning("%s cannot be read, and is skipped", file)
        else:
            if stored.file == file:  # a copy could never be removed
                found.append(stored)
    return found


def _parsed(record: Any) -> StoredRun:
    if record["format"] != 1:
        raise ValueError
    run = Run(**record["run"])
    place = [record[name] for name in ("region", "endpoint", "project_id", "design")]
    owners = {Address(*address): Owner(*owner) for address, owner in record["owners"]}
    steps = {Owner(*owner): int(count) for owner, count in record["steps"]}
    texts = [*run[:-1], *place, *(text for address in owners for text in address)]
    texts += [text for owner in (*owners.values(), *steps) for text in (owner.name, owner.key)]
    if not all(isinstance(text, str) for text in texts):
        raise TypeError
    region, endpoint, project_id, design = place
    return StoredRun(run, region, endpoint, project_id, design, owners, steps)
