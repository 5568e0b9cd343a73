"""Large, ordinary configurations are planned, and their work grows no faster than their size."""

import cProfile
import pstats

import pytest

from tests.terraform.samples import model_of


def repeated(count, text):
    return "".join(text.replace("@", str(number)) + "\n" for number in range(count))


def servers(count):
    return "locals {\n all = {\n" + repeated(count, 'k@ = { name = "n@", password = "Zx9#hunter@" }') + "}\n}\n"


def data(name, *lines):
    return f'resource "terraform_data" "{name}" {{\n' + "\n".join(lines) + "\n}\n"


def each_reads(expression):
    return lambda n: servers(n) + data("a", f"count = {n}") + data("b", f"count = {n}", f"input = {expression}")


SHAPES = {
    "splat": each_reads('element(concat(terraform_data.a[*].id, [""]), count.index)'),
    "keys": each_reads("keys(local.all)[count.index]"),
    "search": each_reads('[contains(keys(local.all), "k${count.index}"), index(keys(local.all), "k${count.index}")]'),
    "loop": each_reads("[for key, each in local.all : each.name][count.index]"),
    "branch not taken": each_reads('count.index < 0 ? [for key, each in local.all : key][0] : ""'),
    "conditional": each_reads('(count.index < 0 ? {} : local.all)["k${count.index}"]'),
    "comparison": each_reads("[local.all != null, count.index]"),
    "map in for_each": lambda n: data("a", "for_each = {", repeated(n, "k@ = @"), "}", "input = each.value"),
    "parts of a map": lambda n: servers(n) + repeated(n, 'output "password_@" { value = local.all["k@"].password }'),
    "links through a map": lambda n: servers(n) + repeated(n, data("a@", "input = local.all.k@.name")),
    "nested blocks": lambda n: (
        'resource "huaweicloud_obs_bucket" "a" {\nbucket = "abc"\n'
        + repeated(n, 'lifecycle_rule {\nname = "r@"\nenabled = true\n}')
        + "}\n"
        + data("b", f"count = {n}", "input = huaweicloud_obs_bucket.a.lifecycle_rule[count.index].name")
    ),
    "mistakes in nested blocks": lambda n: (
        'resource "huaweicloud_obs_bucket" "a" {\n' + repeated(n, "lifecycle_rule {\nwrong = 1\n}") + "}\n"
    ),
    "list of modules": lambda n: {
        "main.tf": repeated(n, 'module "m@" { source = "./m" }')
        + data("a", "input = [", repeated(n, "module.m@,"), "]"),
        "m/main.tf": "",
    },
    "any output": lambda n: {
        "main.tf": 'module "m" { source = "./m" }\n' + repeated(n, data("a@", 'input = module.m["o${@}"]')),
        "m/main.tf": repeated(n, 'output "o@" { value = @ }'),
    },
    "secrets under any key": lambda n: (
        servers(n) + 'variable "k" {}\n' + repeated(n, 'output "password_@" { value = local.all[var.k].a@ }')
    ),
    "arguments of a module": lambda n: {
        "main.tf": 'module "m" {\nsource = "./m"\n' + repeated(n, "v@ = @") + "}\n",
        "m/main.tf": repeated(n, 'variable "v@" {}') + repeated(n, data("a@", "input = var.v@")),
    },
    "map for each module": lambda n: {
        "main.tf": servers(n) + 'module "m" {\nsource = "./m"\nfor_each = local.all\nall = local.all\n}\n',
        "m/main.tf": 'variable "all" { type = map(object({ password = string })) }\n'
        'output "password" { value = var.all.k0.password }',
    },
}


def calls_to_plan(files):
    with cProfile.Profile() as profile:
        model = model_of(files)
        assert model.graph.links is not None and model.plan({}, None)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("shape", SHAPES)
def test_the_work_is_linear(shape):
    _, small, large = (calls_to_plan(SHAPES[shape](count)) for count in (1, 70, 280))
    assert large < 4.3 * small


def test_thousands_of_ordinary_instances_are_within_the_budget():
    script = "<<-END\n" + repeated(50, "  echo This is line @ of a script that is the same for all of them.") + "END"
    text = servers(5000) + data(
        "a",
        "for_each = local.all",
        'input = merge({ Team = "web" }, { Name = format("%s-%s", each.key, lookup(local.all, each.key).name) })',
        f"triggers_replace = [{script}\n, {script}\n]",
    )
    evaluation = model_of(text).defaults
    assert evaluation.limit is None and len(evaluation.instances) == 5000


def test_past_many_parts_a_line_follows_the_whole_value():
    chain = "".join(f"v{number + 1} = local.v{number}\n" for number in range(200))
    text = "locals {\nv0 = { k199 = terraform_data.a.id, other = terraform_data.b.id }\n" + chain + "}\n"
    text += data("a") + data("b") + repeated(200, data("c@", "input = local.v200.k@"))
    elements = model_of(text).graph.elements
    assert elements["terraform_data.c0"].links == []
    assert [link.target for link in elements["terraform_data.c199"].links] == ["terraform_data.a", "terraform_data.b"]
