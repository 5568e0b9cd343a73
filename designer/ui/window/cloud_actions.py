"""The Cloud menu's commands. Each imports its code when it is first used, so that the window starts without it."""

from designer.ui.window.document_window import DocumentWindow


def deploy(window: DocumentWindow) -> None:
    from designer.ui.cloud.deploy import actions

    actions.deploy(window)


def follow(window: DocumentWindow) -> None:
    from designer.ui.cloud.rollout.resuming import follow_again

    follow_again(window)


def compare_with_stack(window: DocumentWindow) -> None:
    from designer.ui.cloud.stacks.comparing import choose_stack_to_compare

    choose_stack_to_compare(window)


def show_stacks(window: DocumentWindow) -> None:
    from designer.ui.cloud.browser import show_browser
    from designer.ui.cloud.stacks.browser import StackBrowser

    show_browser(window, StackBrowser)


def show_library(window: DocumentWindow) -> None:
    from designer.ui.cloud.browser import show_browser
    from designer.ui.cloud.library.browser import LibraryBrowser

    show_browser(window, LibraryBrowser)


def save_to_library(window: DocumentWindow) -> None:
    from designer.ui.cloud.library.saving import save_to_library

    save_to_library(window)


def sign_in(window: DocumentWindow) -> None:
    from designer.ui.cloud.sign_in.dialog import sign_in

    sign_in(window)


def sign_out(_: DocumentWindow) -> None:
    from designer.ui.cloud.sign_in.dialog import sign_out

    sign_out()
