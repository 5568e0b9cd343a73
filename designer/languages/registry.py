"""The template languages. This is the only module outside a language that imports it."""

from pathlib import Path

from designer.languages.aos.language import AosLanguage
from designer.model.protocols import Language

DEFAULT_LANGUAGE: Language = AosLanguage()
LANGUAGES: dict[str, Language] = {DEFAULT_LANGUAGE.name: DEFAULT_LANGUAGE}


def language_for(path: Path) -> Language:
    """The language of a file, by its suffix."""
    for language in LANGUAGES.values():
        if path.suffix.lower() in language.suffixes:
            return language
    return DEFAULT_LANGUAGE
