"""Text for people. The window plugs Qt's translator in here, so that the layers below it need no Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str
_chinese = False


def set_translator(translate: Callable[[str], str], chinese: bool) -> None:
    global _translate, _chinese
    _translate, _chinese = translate, chinese


def tr(text: str, /, **fields: object) -> str:
    """`text` in the reader's language, with its {fields} filled in."""
    translated = _translate(text)
    return translated.format(**fields) if fields else translated


def translatable(text: str) -> str:
    """Marks a constant for translation; `tr` translates it when it is shown."""
    return text


def localized(english: str, chinese: str) -> str:
    return chinese if _chinese and chinese else english or chinese


def localized_part(text: str) -> str:
    """AOS writes labels and descriptions as `中文##English`."""
    chinese, divider, english = text.partition("##")
    return localized(english, chinese) if divider else text
