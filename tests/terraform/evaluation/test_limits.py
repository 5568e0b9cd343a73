"""Configurations that would take too long are refused."""

import pytest

from designer.diagram import draw
from designer.text import LimitError
from tests.terraform.samples import model_of


def doubling(first, step):
    return (
        f"locals {{\nv0 = {first}\n"
        + "".join(f"v{n + 1} = {step.replace('@', f'local.v{n}')}\n" for n in range(120))
        + "}"
    )


ENDLESS = {
    "count": 'resource "null_resource" "a" { count = 1e12 }',
    "counts": "".join(f'resource "null_resource" "a{n}" {{ count = 15000 }}\n' for n in range(50)),
    "range": "locals { a = range(1e12) }",
    "loops": "locals { a = [for a in range(1000) : [for b in range(1000) : [for c in range(1000) : c]]] }",
    "text": doubling('"abcdefghij"', '"${@}${@}"'),
    "lists": doubling("[1]", "[@, @]"),
    "loop variables": "locals { a = [for v in [1] : "
    + "[for v in [[v, v]] : " * 40
    + "v == [v[0], v[1]]"
    + "]" * 41
    + " }",
    "comparisons": "locals {\n a = range(1000)\n b = [for n in local.a : [for m in [n, n, n] : local.a == local.a]]\n}",
    "fractions": 'locals { a = [for a in range(1, 100) : [for b in range(1000) : "x${b / a}"]] }',
    "depth": doubling("1", "[@]"),
    "number": doubling("10", "@ * @"),
    "dynamic": 'resource "a_b" "c" {\n' + 'dynamic "d" {\nfor_each = range(1000)\ncontent {\n' * 3 + "}\n}\n" * 3 + "}",
    "module counts": {
        "main.tf": 'module "m" {\n source = "./m"\n count = 1000\n}',
        "m/main.tf": 'resource "null_resource" "a" { count = 1000 }',
    },
    "template": {"main.tf": 'locals { a = templatefile("t", {}) }', "t": '${templatefile("t", {})}'},
    "own module": 'module "m" { source = "./" }',
    "two modules": {
        "main.tf": 'module "a" { source = "./a" }',
        "a/main.tf": 'module "b" { source = "../b" }',
        "b/main.tf": 'module "a" { source = "../a/" }',
    },
}


@pytest.mark.parametrize("name", ENDLESS)
def test_it_is_drawn_and_reported_but_not_planned(name):
    model = model_of(ENDLESS[name])
    assert draw(model).boxes.keys() == model.graph.elements.keys()
    errors = [finding.rule for finding in model.check(None) if finding.severity == "error"]
    assert errors == ["cycle" if name in ("own module", "two modules") else "limit"]
    with pytest.raises(LimitError):
        model.plan({}, None)


def test_modules_that_multiply_are_refused():
    calls = 'module "a" {{ source = "../m{0}" }}\nmodule "b" {{ source = "../m{0}" }}'
    files = {f"m{n}/main.tf": calls.format(n + 1) for n in range(40)}
    with pytest.raises(LimitError, match="10,000 elements"):
        model_of(files | {"main.tf": 'module "a" { source = "./m0" }'})


def test_a_plan_that_repeats_a_large_value_is_refused():
    model = model_of("""
        locals { big = format("%1000000s", "") }
        resource "null_resource" "a" {
          count    = 1000
          triggers = local.big
        }
    """)
    with pytest.raises(LimitError, match="The plan has more"):
        model.plan({}, None)


def test_a_huge_default_is_refused():
    model = model_of('variable "x" { default = [for a in [1e999] : a * a * a] }')
    assert ["1,200 digits" in finding.message for finding in model.check(None)] == [True]


def test_too_many_instances_are_refused_before_any_is_evaluated():
    evaluation = model_of("""
        locals { names = { for number in range(1000) : number => 1 } }
        resource "null_resource" "a" { count = 19500 }
        resource "null_resource" "b" { for_each = local.names }
    """).defaults
    assert (evaluation.limit.path, evaluation.instances) == (("null_resource.b",), {})
