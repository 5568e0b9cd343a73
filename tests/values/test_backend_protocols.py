"""A new pool or health check has a protocol that its container takes, and a wrong one has a quick fix."""

import pytest

from tests.design.designs import Code, Terraform
from tests.values.editing import added, committed, errors_of, values_of


def protocol_errors(model):
    return [each for each in errors_of(model) if each.rule in ("protocol-mismatch", "inconsistent-values")]


def with_listener(design, protocol, **options):
    design.balancer("lb")
    design.listener("listener", protocol, 80, **options)
    return design.model()


@pytest.mark.parametrize("protocol", ["TCP", "HTTP"])
def test_they_start_with_the_listeners_protocol(design, protocol):
    model, pool = added(with_listener(design, protocol), "pool", design.name("listener"))
    model, monitor = added(model, "monitor", pool)
    assert (values_of(model, pool)["protocol"], values_of(model, monitor)["type"]) == (protocol, protocol)


@pytest.mark.parametrize("kind", ["lb", "elb"])
def test_they_fit_every_protocol_of_a_listener(kind):
    listener = with_listener(Terraform(), "TCP", kind=kind).graph.elements[f"huaweicloud_{kind}_listener.listener"]
    for protocol in listener.type.help["protocol"].values:
        model, pool = added(with_listener(Terraform(), protocol, kind=kind), f"huaweicloud_{kind}_pool", listener.key)
        monitor_type = f"huaweicloud_{kind}_monitor"
        model, monitor = added(model, monitor_type, pool)
        name = "protocol" if kind == "elb" else "type"
        assert values_of(model, monitor)[name] in model.graph.elements[monitor].type.help[name].values, protocol
        assert protocol_errors(model) == [], protocol


def test_a_protocol_from_an_input_counts_with_its_default():
    design = Terraform()
    design.raw('variable "protocol" { default = "TCP" }')
    model, pool = added(with_listener(design, Code("var.protocol")), "pool", design.name("listener"))
    assert values_of(model, pool)["protocol"] == "TCP"


def test_a_pool_that_no_longer_fits_has_a_fix(design):
    model, pool = added(with_listener(design, "HTTP"), "pool", listener := design.name("listener"))
    model = committed(model, lambda transaction: transaction.assign(listener, {"protocol": "TCP"})).model
    (error,) = protocol_errors(model)
    model = committed(model, lambda transaction: transaction.apply(error.fix)).model
    assert error.fix.title == "Change to TCP" and values_of(model, pool)["protocol"] == "TCP"


def test_a_udp_pools_health_check_has_a_fix():
    design = Terraform()
    model, pool = added(with_listener(design, "UDP"), "pool", design.name("listener"))
    model, monitor = added(model, "monitor", pool)
    model = committed(model, lambda transaction: transaction.assign(monitor, {"type": "HTTP"})).model
    (error,) = protocol_errors(model)
    assert error.fix.title == "Change to UDP_CONNECT"
