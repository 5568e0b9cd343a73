"""`python -m tests.test_docs` prints the table of menu shortcuts for docs/shortcuts.md."""

import re

import pytest

from designer.ui.window.commands import MENUS, Command
from tests.samples import ROOT


def shortcut_table():
    rows = [
        f"| {menu.title.replace('&', '')} | {entry.title.rstrip('…')} | {' or '.join(entry.keys.split())} |\n"
        for menu in MENUS
        for entry in menu.entries
        if isinstance(entry, Command) and entry.keys
    ]
    return "| Menu | Command | Keys |\n|---|---|---|\n" + "".join(rows)


def test_the_list_of_shortcuts_is_current():
    assert shortcut_table() in (ROOT / "docs/shortcuts.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("page", sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


if __name__ == "__main__":
    print(shortcut_table(), end="")
