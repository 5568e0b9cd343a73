"""The region of the default Huawei Cloud provider, which must be the stack's."""

from designer.languages.terraform import syntax
from designer.languages.terraform.checks.providers import providers_used
from designer.languages.terraform.config.configuration import Configuration
from designer.languages.terraform.config.declarations import VALUE
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.reader import Reader
from designer.languages.terraform.schema.builtin import PROVIDER_NAME
from designer.languages.terraform.values import Null, unmarked
from designer.languages.terraform.writing import FileEditor, JsonFile, NativeFile, block_source, quoted, style_of

_PROVIDER = f"provider.{PROVIDER_NAME}"


def region_of(evaluation: Evaluation) -> str:
    """The provider's region, or '' if it has none or that is not known."""
    region = unmarked(evaluation.root.values.get(_PROVIDER))
    return region if type(region) is str else ""


def region_variable(configuration: Configuration) -> str:
    """The root's variable that is all of the provider's region, directly or through locals, or ''."""
    declarations = configuration.root.module.declarations
    address, argument, seen = _PROVIDER, "region", set()
    while address in declarations and address not in seen:
        seen.add(address)
        attribute = declarations[address].block.attributes.get(argument)
        match attribute.code.root if attribute else None:
            case syntax.Traversal(root="var", steps=[str(name)]) if f"var.{name}" in declarations:
                return name
            case syntax.Traversal(root="local", steps=[str(name)]):
                address, argument = f"local.{name}", VALUE
    return ""


def lacks_region(evaluation: Evaluation) -> bool:
    """Whether the provider is used, and has no block or no region in that."""
    if _PROVIDER not in evaluation.configuration.root.module.declarations:
        return PROVIDER_NAME in providers_used(evaluation.configuration)
    written = unmarked(evaluation.root.values.get(_PROVIDER))
    return written == "" or type(written) is Null


def with_region(evaluation: Evaluation, region: str | None) -> Configuration:
    """The configuration, with that region for a provider that has none. No key changes. Raises Refused."""
    configuration = evaluation.configuration
    module = configuration.root.module
    if not region or not lacks_region(evaluation):
        return configuration
    if provider := module.declarations.get(_PROVIDER):
        part = provider.parts[-1]
        file = configuration.files[part.file]
        editor = _editor(file)
        editor.body(part.origin, provider).set(("region",), quoted(region))
    else:
        file = module.files[-1]
        editor = _editor(file)
        editor.add(block_source(f"provider {quoted(PROVIDER_NAME)}", {"region": quoted(region)}), None)
    texts = {name: each.text for name, each in configuration.files.items()} | {file.name: editor.result()}
    return Reader(evaluation.analysis.folder).read(texts).configuration


def _editor(file: syntax.File) -> FileEditor:
    style = style_of([file.text])
    return JsonFile(file, style) if file.name.endswith(".json") else NativeFile(file, style)
