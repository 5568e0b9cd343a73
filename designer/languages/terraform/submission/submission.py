"""Puts a submission together."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from designer.i18n import tr
from designer.languages.terraform.checks.checker import check_template
from designer.languages.terraform.evaluation.analysis import Analysis
from designer.languages.terraform.evaluation.evaluation import Evaluation
from designer.languages.terraform.submission.owners import BodyOwners, owners_of
from designer.languages.terraform.submission.region import lacks_region, region_of, region_variable, with_region
from designer.languages.terraform.submission.secrets import advice_on_key, secrets_in_files
from designer.languages.terraform.submission.template import template_of
from designer.languages.terraform.submission.values import Values
from designer.languages.terraform.submission.zones import foreign_zones
from designer.model.export import Omission
from designer.model.findings import Severity
from designer.model.protocols import Texts, Version
from designer.model.rfs_zip import rfs_contents
from designer.model.secrets import GivenSecrets
from designer.model.submission import Submission
from designer.text import Refused

Evaluate = Callable[[dict[str, str], Texts], tuple[Evaluation, Collection[str]]]  # and the variables that are given


def submission(design: Version, analysis: Analysis, evaluate: Evaluate) -> Submission:
    """The submission of a design, for a stack in its region. Raises InputError or ReadError."""
    inputs, region = dict(design.inputs), design.region
    evaluation, given = evaluate(inputs, design.var_files)
    follower = region_variable(analysis.configuration)
    if follower in given or follower in analysis.stored_inputs:
        follower = ""
    notes: list[str] = []
    if follower and region:
        notes += _notes_on_region(follower, region_of(evaluation), region)
        inputs[follower] = region
        evaluation, given = evaluate(inputs, design.var_files)
    values = Values(evaluation, {*given, *analysis.stored_inputs})
    found = Submission(
        values=values.text,
        inputs=[each for each in design.model.forms.inputs() if each.name != follower],
        missing=[name for name in values.missing if name != follower],
        sensitive=values.sensitive,
        region=region if region and lacks_region(evaluation) else region_of(evaluation),
        advice_on_key=advice_on_key(analysis.configuration),
        mask=GivenSecrets(values.secrets).mask,
    )
    try:
        modules = analysis.configuration.modules.values()
        rfs_contents({file.name: file.text for module in modules for file in module.files})  # before the long work
        template = template_of(with_region(evaluation, region), analysis.folder, values.secrets)
    except Refused as error:
        return replace(found, obstacles=[Omission((), str(error))])
    design = design._replace(inputs=inputs)
    deployment = design.deployment()
    owners = owners_of(evaluation, deployment)
    zones = foreign_zones(evaluation, deployment, region) if region and found.region == region else []
    obstacles = [*_errors(design, evaluation), *template.obstacles, *secrets_in_files(analysis, values.secrets)]
    obstacles += (each.obstacle for each in zones)
    if not analysis.configuration.items:  # as a failed export leaves it. Its plan would delete everything
        obstacles.append(Omission((), tr("The design is empty. To remove all that a stack has, delete the stack.")))
    return replace(
        found,
        texts=template.texts,
        body=template.body,
        why_zip=template.why_zip,
        owners=owners,
        obstacles=list(dict.fromkeys(obstacles)),
        foreign_zones=zones,
        notes=list(dict.fromkeys([*notes, *values.notes, *template.notes])),
        owner_at_line=BodyOwners(template.body, owners).at_line,
    )


def _errors(design: Version, evaluation: Evaluation) -> Iterator[Omission]:
    """The errors for these inputs and for any. What RFS refuses is judged once the texts are adapted to it."""
    _, planned = design.model.plan(dict(design.inputs), None, design.var_files)
    errors = [each for each in planned if each.severity is Severity.ERROR]
    places = {(each.rule, each.path) for each in errors}
    errors += (each for each in check_template(evaluation, None) if (each.rule, each.path) not in places)
    for finding in errors:
        if finding.severity is Severity.ERROR and not finding.rule.startswith("rfs-"):
            yield Omission(finding.path, finding.message)


def _notes_on_region(name: str, default: str, region: str) -> Iterator[str]:
    if default and default != region:
        message = tr("The variable {name} gets the stack's region, {region}, instead of its default, {default}.")
        yield message.format(name=name, region=region, default=default)
