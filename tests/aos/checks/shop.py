"""A blueprint without findings, and helpers that put mistakes into it."""

from pathlib import Path

from designer.languages.aos.blueprint import read_blueprint

SHOP = Path(__file__).with_name("shop.yaml").read_text(encoding="utf-8")


def shop(*changes):
    """The clean blueprint, with each pair of `changes` replacing the first occurrence of a text."""
    text = SHOP
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in text
        text = text.replace(old, new, 1)
    return read_blueprint(text)


def adding(*entries):
    return "node_templates:\n", "node_templates:\n" + "".join(f"  {entry}\n" for entry in entries)


def kinds(findings):
    return {(finding.severity, finding.rule) for finding in findings}
