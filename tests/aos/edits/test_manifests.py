"""Copies of Kubernetes objects do not clash with their originals, and objects that do are reported."""

from designer.languages.aos.checks import check
from designer.text import dig
from tests.aos.edits import written as edits
from tests.samples import ROOT, blueprint_in

STARTER = blueprint_in(ROOT / "resources/starters/3-cce-cluster.yaml")


def duplicated(blueprint, *keys):
    return edits.paste(blueprint, edits.read_clip(edits.copy(blueprint, keys, {})))[0]


def manifest(blueprint, key, *path):
    return dig(blueprint.elements[key].properties["k8sManifest"], path)


def test_a_copy_has_its_own_name_selector_and_node_port_and_refers_to_the_other_copies():
    after = duplicated(STARTER, "settings", "web", "web-service")
    assert after.elements["settings-2"].properties["name"] == "settings-2"
    assert manifest(after, "web-2", "metadata") == manifest(after, "web-service-2", "metadata") == {"name": "web-2"}
    assert manifest(after, "web-2", "spec", "selector") == {"matchLabels": {"app": "web-2"}}
    pod = manifest(after, "web-2", "spec", "template")
    assert pod["metadata"]["labels"] == manifest(after, "web-service-2", "spec", "selector") == {"app": "web-2"}
    assert pod["spec"]["containers"][0]["envFrom"] == [{"configMapRef": {"name": "settings-2"}}]
    assert manifest(after, "web-service-2", "spec", "ports", 0, "nodePort") == 30081
    assert check(after) == []
    again = duplicated(after, "web", "web-service")
    assert manifest(again, "web-service-3", "spec", "selector") == {"app": "web-3"}
    assert manifest(again, "web-service-3", "spec", "ports", 0, "nodePort") == 30082


def test_a_copy_still_refers_to_what_was_not_copied():
    assert manifest(duplicated(STARTER, "web-service"), "web-service-2", "spec", "selector") == {"app": "web"}
    container = manifest(duplicated(STARTER, "web"), "web-2", "spec", "template", "spec", "containers", 0)
    assert container["envFrom"] == [{"configMapRef": {"name": "settings"}}]


def test_copies_in_another_cluster_are_unchanged():
    after = duplicated(STARTER, "cluster")
    for key in ("web", "web-service"):
        assert manifest(after, f"{key}-2") == manifest(after, key)


def test_objects_that_clash_are_reported():
    twins = STARTER
    for key in ("settings", "web", "web-service"):
        twins = edits.set_value(twins, ("node_templates", f"{key}-twin"), STARTER.elements[key].written)
    assert [(one.severity, one.rule, one.path[1], one.path[-1]) for one in check(twins)] == [
        ("error", "already-taken", "settings-twin", "name"),
        ("error", "already-taken", "web-twin", "name"),
        ("warning", "already-taken", "web-twin", "matchLabels"),
        ("error", "already-taken", "web-service-twin", "name"),
        ("error", "already-taken", "web-service-twin", "nodePort"),
    ]
    for key in ("settings", "web", "web-service"):
        twins = edits.set_value(twins, ("node_templates", f"{key}-twin", "properties", "namespace"), "other")
    assert [one.path[-1] for one in check(twins)] == ["nodePort"]
