"""The Changes panel's review as Markdown, as a page and as a picture. Each raises Refused if there is none."""

from functools import partial

from designer.i18n import tr
from designer.review.changes.document import page_of
from designer.review.changes.markdown import markdown_of
from designer.review.changes.report import Report, report_of
from designer.ui.architecture.changes.picture import SheetChangePicture
from designer.ui.background import long_task, run_in_background
from designer.ui.canvas.change_picture import ChangePicture
from designer.ui.changes.source import ReviewSource
from designer.ui.picture_files import BasePicture


def markdown(source: ReviewSource) -> str:
    with long_task(source.size):
        return run_in_background(partial(markdown_of, _report(source)), source.size)


def file_content(source: ReviewSource, suffix: str, is_architecture: bool) -> bytes:
    with long_task(source.size):
        picture = _picture(source, is_architecture)
        return page_of(_report(source), picture.content(".svg")) if suffix == ".html" else picture.content(suffix)


def _report(source: ReviewSource) -> Report:
    review, choice = source.complete(), source.choice
    title = tr("Changes to {name} against {baseline}", name=choice.storage.name, baseline=choice.baseline.title)
    return run_in_background(partial(report_of, review, title, source.notes), source.size)


def _picture(source: ReviewSource, is_architecture: bool) -> BasePicture:
    review, layout = source.complete(), source.document.layout
    if is_architecture:
        return SheetChangePicture(review, presentation=layout.presentation, name=source.choice.storage.stem)
    return ChangePicture(review, old_layout=source.old_layout, new_layout=layout)
