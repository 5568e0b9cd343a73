"""The example blueprints."""

import re

from designer.languages.aos.checks import check
from designer.text import walk
from tests.samples import ROOT, blueprint_in, each_starter

TWO_LANGUAGES = re.compile(r"[^#]*[\u4e00-\u9fff][^#]*##[ -~]+")


@each_starter
def test_has_no_error_or_warning(path):
    findings = [finding for finding in check(blueprint_in(path)) if finding.severity in ("error", "warning")]
    assert findings == []


@each_starter
def test_has_a_title_and_a_sentence_in_both_languages(path):
    assert re.fullmatch(r"[^：#]+：[^：#]+##[^:#]+: [^:#]+", blueprint_in(path).data["description"])


@each_starter
def test_describes_its_inputs_and_outputs_in_both_languages(path):
    blueprint = blueprint_in(path)
    texts = [entry[key] for entry in blueprint.inputs.values() for key in ("label", "description")]
    texts += [entry["description"] for entry in blueprint.outputs.values()]
    assert [text for text in texts if not TWO_LANGUAGES.fullmatch(text)] == []


@each_starter
def test_is_commented_and_stores_no_layout(path):
    blueprint = blueprint_in(path)
    assert len(re.findall(r"(?m)^ *# ", blueprint.text)) >= 3
    assert not any("Designer" in at for at, _ in walk(blueprint.data))


def test_there_are_five_and_the_site_is_of_a_real_size():
    sizes = {path.stem: len(blueprint_in(path).elements) for path in ROOT.glob("resources/starters/*.yaml")}
    assert len(sizes) >= 5
    assert sizes["2-three-tier"] >= 25
