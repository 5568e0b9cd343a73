"""Plugs Qt's translations into the window and into `wording`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from designer import i18n
from designer.paths import RESOURCES

CONTEXT = "designer"
_installed: list[QTranslator] = []


def apply_language(choice: str) -> None:
    """`en`, `zh`, or anything else to follow the system."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    is_chinese = (choice if choice in ("en", "zh") else QLocale.system().uiLanguages()[0]).startswith("zh")
    if not is_chinese:
        i18n.set_translator(str, chinese=False)
        return
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in ("qtbase_zh_CN", qt_folder), ("zh_CN", str(RESOURCES / "translations")):
        _installed.append(translator := QTranslator())
        translator.load(name, folder)
        QCoreApplication.installTranslator(translator)
    i18n.set_translator(lambda text: QCoreApplication.translate(CONTEXT, text), chinese=True)
