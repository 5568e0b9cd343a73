"""Translation of user messages. The UI installs Qt's translator here, so that the layers below it need no Qt."""

from collections.abc import Callable

_translate: Callable[[str], str] = str
_chinese = False


def set_translator(translate: Callable[[str], str], chinese: bool) -> None:
    """Install the function that `tr` uses, and the language that `localized` picks."""
    global _translate, _chinese
    _translate = translate
    _chinese = chinese


def tr(text: str, /, **fields: object) -> str:
    """`text` in the user's language, with its {fields} filled in."""
    translated = _translate(text)
    return translated.format(**fields) if fields else translated


def translatable(text: str) -> str:
    """Mark a constant for translation. `tr` translates it when it is shown."""
    return text


def localized(english: str, chinese: str) -> str:
    """The text in the user's language, or the other one if that is empty."""
    if _chinese and chinese:
        return chinese
    return english or chinese


def localized_part(text: str) -> str:
    """The user's language's half of `中文##English`, the form of AOS labels and descriptions."""
    chinese, divider, english = text.partition("##")
    return localized(english, chinese) if divider else text
