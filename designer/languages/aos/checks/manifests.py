"""What Kubernetes objects compete for in a cluster: names, node ports and pod selectors."""

from collections.abc import Hashable

from designer.languages.aos.checks.relations import claim, identity_of
from designer.languages.aos.checks.subject import Spot, Subject, TypeRule
from designer.text import as_map

_NAME = TypeRule("unique", ["name"], "")
_NODE_PORT = TypeRule("unique", ["nodePort"], "")
_SELECTOR = TypeRule("unique", ["selector"], "", certain=False)  # Kubernetes accepts it, and the workloads then fight


def check_manifest(subject: Subject) -> None:
    service, _, kind = subject.element.type_key.partition(".")
    cluster = _identity(subject, "clusterId")
    namespace = _identity(subject, "k8sManifest.metadata.namespace") or _identity(subject, "namespace")
    if cluster is None:
        return
    ports = {identity_of(spot.value): spot for spot in subject.spots("k8sManifest.spec.ports.nodePort")}
    for port, spot in ports.items():  # TCP and UDP of one service may share a port
        if port not in (None, "0"):
            _claim(subject, _NODE_PORT, (service, cluster, port), spot)
    if namespace is None:
        return
    where = service, cluster, namespace or "default"
    for spot in (subject.spots("k8sManifest.metadata.name") or subject.spots("name"))[:1]:
        if name := identity_of(spot.value):
            _claim(subject, _NAME, (where, kind.partition(".")[0], name), spot)
    for spot in subject.spots("k8sManifest.spec.selector.matchLabels"):
        values = as_map(subject.scope.value(spot.value, spot.path))
        labels = {key: identity_of(value) for key, value in values.items()}
        if labels and None not in labels.values():
            _claim(subject, _SELECTOR, (where, frozenset(labels.items())), spot)


def _identity(subject: Subject, name: str) -> Hashable:
    """Empty for a value that is left out, and None for one that is not known."""
    value = subject.value(name)
    return "" if value is None else identity_of(value)


def _claim(subject: Subject, rule: TypeRule, value: Hashable, spot: Spot) -> None:
    claim(subject, rule._replace(among=f"kubernetes {rule.names[0]}"), "already-taken", value, (0, 0), spot)
