"""The drawing of a project that has opened with a syntax error."""

from designer.diagram import Diagram, Drawing, Layout
from designer.diagram.resources import ResourceProjection
from designer.model.protocols import Project, Texts
from designer.text import ReadError


def partial_drawing(project: Project, texts: Texts, error: ReadError, layout: Layout) -> Drawing | None:
    """The drawing of the files that parse, if there is one. It marks no problems, since they may not be real."""
    broken = {each.file for each in (error, *error.others)}
    valid = {file: text for file, text in texts.items() if file not in broken}
    if not valid:
        return None
    try:
        diagram = ResourceProjection().project(project.read(valid))
    except ReadError:  # a limit on the whole project
        return None
    nodes = {key: node._replace(dangling=()) for key, node in diagram.nodes.items()}
    return Drawing(layout=layout).updated(Diagram(nodes, diagram.edges), layout.boxes)
