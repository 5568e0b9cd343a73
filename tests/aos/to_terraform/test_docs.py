"""`python -m tests.aos.to_terraform.test_docs` writes the table of types anew."""

from designer.i18n import localized_part
from designer.languages.aos.blueprint.references import dotted
from designer.languages.aos.catalog import catalog
from designer.languages.aos.to_terraform import to_terraform
from designer.languages.aos.to_terraform.mappings import hosts, mappings
from tests.aos.to_terraform.exports import EVERY_TYPE
from tests.samples import ROOT

MANUAL = ROOT / "docs" / "terraform.md"
HEAD = "| Type | Resources (`huaweicloud_`) | Not carried over, or only with some values |\n|---|---|---|\n"


def manual():
    """The last column is what the mappings refuse of a blueprint that sets every property."""
    refused = {}
    for omission in to_terraform(EVERY_TYPE).omissions:
        refused.setdefault(EVERY_TYPE.element_at(omission.path).type_key, {})[dotted(omission.path[3:])] = None
    keys = sorted(key for key in catalog().elements if key in mappings() or key in hosts())
    rows = [f"| `{key}` | {_resources(key)} | {_listed(refused.get(key, ()))} |\n" for key in keys]
    before, _, rest = MANUAL.read_text(encoding="utf-8").partition(HEAD)
    return before + HEAD + "".join(rows) + rest[rest.index("\n## ") :]


def _resources(key):
    if key in hosts():
        alone = f"; in no policy, `{mappings()[key].resource}`" if key in mappings() else ""
        return f"part of `{mappings()[hosts()[key]].resource}`{alone}"
    mapping = mappings()[key]
    if mapping.resource:
        return _listed(recipe.resource for recipe in (mapping, *mapping.also))
    return f"A variable. {localized_part(mapping.existing)}" if mapping.existing else localized_part(mapping.refused)


def _listed(names):
    return ", ".join(f"`{name}`" for name in names if name)


def test_the_table_of_types_is_current():
    assert MANUAL.read_text(encoding="utf-8") == manual()


if __name__ == "__main__":
    MANUAL.write_text(manual(), encoding="utf-8")
