"""Each function's values, types, failures and marks, against OpenTofu's."""

import json
import re
import subprocess

import pytest

from designer.languages.terraform import syntax
from designer.languages.terraform.functions import FUNCTIONS
from designer.languages.terraform.values import EvaluationError, Unknown, summary_of, unmarked
from tests.terraform.console import UNKNOWN, disagreements, evaluated, needs_tofu, our_outcome
from tests.terraform.functions.samples import CALLS, NEVER_KNOWN, write_files

SECRET = "Zq7-hunter2"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("files"))


def name_of(text):
    return text.partition("(")[0]


def with_each_argument(form, texts):
    """Each call once for each of its arguments, with that argument put in `form`."""
    for text in texts:
        for argument in syntax.parse_expression(text).arguments:
            yield text[: argument.start] + form.format(text[argument.start : argument.end]) + text[argument.end :]


def known_calls(folder):
    return [text for text in CALLS if UNKNOWN not in text and our_outcome(text, folder).type]


def test_the_table_has_every_function(folder):
    tested = {name_of(text) for text in [*known_calls(folder), *NEVER_KNOWN]}
    assert {name for name in FUNCTIONS if "::" not in name} - tested == set()


@needs_tofu
def test_the_functions_and_their_parameters_are_opentofus():
    listed = subprocess.run(["tofu", "metadata", "functions", "-json"], capture_output=True, check=True, timeout=60)
    theirs = {
        name: ([each["name"] for each in signature.get("parameters", [])], "variadic_parameter" in signature)
        for name, signature in json.loads(listed.stdout)["function_signatures"].items()
        if name.removeprefix("core::") not in ("try", "can")
    }
    ours = {name: ([each.name for each in found.parameters], bool(found.variadic)) for name, found in FUNCTIONS.items()}
    assert ours == theirs


@needs_tofu
def test_results_are_opentofus(folder):
    assert disagreements(CALLS, folder) == []


@needs_tofu
def test_marks_are_opentofus(folder):
    calls = known_calls(folder)
    whole = list(with_each_argument("sensitive({})", calls))
    # The first literal inside a structure, which most functions on collections leave marked on its own.
    parts = [re.sub(r'([\[=] ?)(\d+|"\w+")(?=[,\]}])', r"\1sensitive(\2)", text, count=1) for text in calls]
    texts = [*whole, *(text for text in parts if text not in calls and '\\"' not in text and "decode" not in text)]
    texts = [text for text in texts if "%[" not in text or text in whole]
    texts = [text for text in texts if not re.match(r"templatestring.*, sensitive", text)]  # OpenTofu crashes
    assert disagreements([*texts, *(f"issensitive({text})" for text in texts)], folder) == []


def test_what_is_computed_from_a_secret_is_masked(folder):
    """Also after `nonsensitive`, when Terraform's own rules do not apply."""
    calls = [text for text in [*known_calls(folder), *NEVER_KNOWN] if name_of(text) != "issensitive"]
    for text in with_each_argument("nonsensitive(sensitive({}))", calls):
        is_unused_default = name_of(text) == "lookup" and re.search(r'"a", nonsensitive', text)
        is_no_argument = "sensitive([]))..." in text
        assert summary_of(evaluated(text, folder)).has_sensitive or is_unused_default or is_no_argument, text


def test_no_message_quotes_a_value(folder):
    failures = 0
    for form in (f'"{SECRET}"', f'["{SECRET}"]', f'{{"{SECRET}" = "{SECRET}"}}', f'sensitive("$${{{SECRET}}}")'):
        for text in with_each_argument(form.replace("{", "{{").replace("}", "}}"), CALLS):
            try:
                evaluated(text, folder)
            except EvaluationError as error:
                failures += 1
                assert SECRET not in str(error) and (name_of(text) in str(error) or "..." in text), text
    assert failures > 1000


def test_an_unknown_argument_gives_an_unknown_or_the_same_result(folder):
    calls = [text for text in known_calls(folder) if name_of(text) != "coalesce"]  # it converts to all the types
    for form in (f"[{{}}][length({UNKNOWN})]", f'({UNKNOWN} == "" ? {{}} : null)'):
        for call in calls:
            known = our_outcome(call, folder)
            for text in with_each_argument(form, [call]):
                assert our_outcome(text, folder).value in ("unknown", known.value), text


@pytest.mark.parametrize("text", NEVER_KNOWN)
def test_results_that_the_files_do_not_determine(text):
    result = unmarked(evaluated(text))
    assert type(result) is Unknown and result.type.kind == "string"
