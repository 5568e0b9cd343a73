"""Gives pasted Kubernetes objects their own names, labels and node ports, where they would clash in a cluster."""

from collections.abc import Iterator
from typing import Any

from designer.languages.aos.blueprint import Blueprint, Element
from designer.languages.aos.edits.change import Change
from designer.model.free_names import free_name
from designer.text import KeyPath, as_map, dig, same, scalar_text, walk

_NODE_PORTS = range(30000, 32768)
_MANIFEST: KeyPath = ("properties", "k8sManifest")
_NAMES: tuple[KeyPath, ...] = (("properties", "name"), (*_MANIFEST, "metadata", "name"))
_LABEL_KEYS = ("labels", "matchLabels", "selector")
# The last keys of a manifest path that names an object, and the kind of that object.
_REFERENCES: dict[KeyPath, str] = {
    ("configMapRef", "name"): "ConfigMap",
    ("configMapKeyRef", "name"): "ConfigMap",
    ("configMap", "name"): "ConfigMap",
    ("secretRef", "name"): "Secret",
    ("secretKeyRef", "name"): "Secret",
    ("imagePullSecrets", "name"): "Secret",
    ("secretName",): "Secret",
    ("claimName",): "Storage",
    ("serviceName",): "Service",
    ("service", "name"): "Service",
}


def with_unique_manifests(clip: Blueprint, blueprint: Blueprint) -> Blueprint:
    """The clip, changed so that it does not clash with the blueprint's objects. Its own references follow."""
    change = Change(clip)
    existing_by_cluster = _by_cluster(blueprint)
    for cluster, copies in _by_cluster(clip).items():
        existing = existing_by_cluster.get(cluster, [])
        _make_node_ports_unique(change, copies, existing)
        for namespace in dict.fromkeys(map(_namespace, copies)):
            pasted = [element for element in copies if _namespace(element) == namespace]
            neighbours = [element for element in existing if _namespace(element) == namespace]
            _make_labels_unique(change, pasted, neighbours)
            _make_names_unique(change, pasted, neighbours)
    return change.done()


def _by_cluster(blueprint: Blueprint) -> dict[str, list[Element]]:
    clusters: dict[str, list[Element]] = {}
    for element in blueprint.elements.values():
        if element.is_kubernetes_object:
            service = element.type_key.partition(".")[0]
            clusters.setdefault(f"{service} {element.properties.get('clusterId')}", []).append(element)
    return clusters


def _namespace(element: Element) -> str:
    written = dig(element.data, (*_MANIFEST, "metadata", "namespace")) or element.properties.get("namespace")
    return str(written or "default")


def _kind(element: Element) -> str:
    return element.type_key.split(".")[1]


def _values(element: Element) -> Iterator[tuple[KeyPath, Any]]:
    return walk(dig(element.data, _MANIFEST), (*element.path, *_MANIFEST))


def _names(element: Element) -> dict[KeyPath, str]:
    return {(*element.path, *at): name for at in _NAMES if (name := scalar_text(dig(element.data, at)))}


def _make_names_unique(change: Change, copies: list[Element], existing: list[Element]) -> None:
    clashing = {(_kind(element), name) for element in existing for name in _names(element).values()}
    taken = {name for element in (*copies, *existing) for name in _names(element).values()}
    new_names: dict[str, str] = {}  # objects of different kinds that share a name get the same new one
    renamed: set[tuple[str, str]] = set()
    for element in copies:
        for path, name in _names(element).items():
            if (_kind(element), name) in clashing:
                if name not in new_names:
                    new_names[name] = free_name(name, taken)
                    taken.add(new_names[name])
                renamed.add((_kind(element), name))
                change.set(path, new_names[name])
    for element in copies:
        for path, value in _values(element):
            keys = tuple(step for step in path if isinstance(step, str))
            kind = _REFERENCES.get(keys[-2:]) or _REFERENCES.get(keys[-1:])
            if (kind, scalar_text(value)) in renamed:
                change.set(path, new_names[scalar_text(value)])


def _pod_labels(element: Element) -> dict[str, Any]:
    """The labels by which a workload's pods are selected."""
    spec = dig(element.data, (*_MANIFEST, "spec"))
    own = dig(element.data, (*_MANIFEST, "metadata", "labels")) if _kind(element) == "Pod" else None
    return as_map(dig(spec, ("selector", "matchLabels")) or dig(spec, ("template", "metadata", "labels")) or own)


def _make_labels_unique(change: Change, copies: list[Element], existing: list[Element]) -> None:
    """Changes clashing selectors. Two workloads with one selector would share their pods and their services."""
    selectors = [labels for labels in map(_pod_labels, existing) if labels]
    taken = {scalar_text(value) for element in (*copies, *existing) for value in _pod_labels(element).values()}
    new_values: dict[tuple[str, str], str] = {}
    for element in copies:
        labels = _pod_labels(element)
        if any(same(labels, selector) for selector in selectors):
            literal = [(key, value) for key, value in labels.items() if isinstance(value, str)]
            name_labels = [label for label in literal if label[1] in _names(element).values()]
            for label in name_labels or literal:
                if label not in new_values:
                    new_values[label] = free_name(label[1], taken)
                    taken.add(new_values[label])
    for element in copies:
        for path, value in _values(element):
            label = str(path[-1]), scalar_text(value)
            if path[-2] in _LABEL_KEYS and label in new_values:
                change.set(path, new_values[label])


def _node_ports(elements: list[Element]) -> Iterator[tuple[KeyPath, int]]:
    for element in elements:
        for path, value in _values(element):
            if path[-1] == "nodePort" and scalar_text(value).isdecimal() and int(value):
                yield path, int(value)


def _make_node_ports_unique(change: Change, copies: list[Element], existing: list[Element]) -> None:
    clashing = {port for _, port in _node_ports(existing)}
    taken = clashing | {port for _, port in _node_ports(copies)}
    new_ports: dict[int, int] = {}  # TCP and UDP may share one
    for path, port in _node_ports(copies):
        if port in clashing and port not in new_ports:
            free = (other for other in (*range(port, _NODE_PORTS.stop), *_NODE_PORTS) if other not in taken)
            new_ports[port] = next(free, port)
            taken.add(new_ports[port])
        if port in new_ports:
            change.set(path, new_ports[port])
