"""Checks that span modules: the arguments of calls, what only the root may hold, providers and cycles."""

from collections.abc import Iterator

from designer.i18n import tr
from designer.languages.terraform.checks.cycles import check_cycles
from designer.languages.terraform.checks.overrides import required_in_original
from designer.languages.terraform.checks.providers import check_providers
from designer.languages.terraform.checks.state_blocks import check_imports
from designer.languages.terraform.config.blocks import flag_of, name_of
from designer.languages.terraform.config.configuration import ModuleNode
from designer.languages.terraform.config.problems import Problem
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.rules.spelling import with_suggestion


def check_module_tree(analysis: Analysis) -> Iterator[Problem]:
    configuration = analysis.configuration
    for node in configuration.nodes:
        yield from check_imports(node.module, node.prefix)
    called = {node.key: node for node in configuration.nodes[1:]}
    yield from configuration.memo.collect("calls", called, lambda key: _check_call(called[key]))
    for output in configuration.root.module.of_kind("output"):
        if flag_of(output.block, "ephemeral"):
            message = tr("An output of the root module cannot be ephemeral. Remove this argument.")
            yield Problem("unknown-key", message, (output.address, "ephemeral"))
    yield from check_providers(configuration)
    if not analysis.is_known_acyclic:
        cycles = list(check_cycles(analysis))
        analysis.is_known_acyclic = not cycles
        yield from cycles


def _check_call(node: ModuleNode) -> Iterator[Problem]:
    assert node.call
    module, given = node.module, node.call.block.attributes
    for name in given:
        if name not in node.call.grammar.attributes and f"var.{name}" not in module.declarations:
            message = tr("The module has no variable {name}.", name=name)
            closest = module.closest(f"var.{name}").removeprefix("var.")
            yield Problem(
                "unknown-property", with_suggestion(message, closest), (node.key, name), correction=(name, closest)
            )
    for variable in module.of_kind("variable"):
        if "default" in variable.block.attributes or variable.name in node.call.parts[0].block.attributes:
            continue
        if variable.name in given:
            yield required_in_original(variable.name, (node.key,))
        elif variable.name not in map(name_of, node.call.block.blocks):
            yield Problem("missing-property", tr("{name} is required.", name=variable.name), (node.key,))
