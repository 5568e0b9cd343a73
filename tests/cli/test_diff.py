"""The `diff` command."""

import json
import shutil
import subprocess
import sys

import pytest

from designer.cli import main
from tests.git_helpers import Repo, needs_git
from tests.review.changes.versions import blueprint, resource
from tests.samples import ROOT

THREE_TIER = (ROOT / "resources/starters/2-three-tier.yaml").read_text(encoding="utf-8")
MOVED = THREE_TIER.replace("Id: {get_reference: data-subnet}", "Id: {get_reference: app-subnet}").replace(
    "Id: {node: data-subnet}", "Id: {node: app-subnet}"
)
STATEMENT = "This compares two templates, not a running stack."
SIZED = 'variable "size" { default = 10 }\n' + resource(
    "evs_volume", name='"d"', availability_zone='"cn-north-4a"', volume_type='"SSD"', size="var.size"
)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **texts):
        """`texts` are `old` and `new`, each a blueprint, a main.tf or a folder's files."""
        paths = []
        for side, text in texts.items():
            if isinstance(text, str) and text.startswith("tosca"):
                paths.append(f"{side}.yaml")
                (tmp_path / paths[-1]).write_text(text, encoding="utf-8")
                continue
            paths.append(side)
            (tmp_path / side).mkdir(exist_ok=True)
            for name, content in (text if isinstance(text, dict) else {"main.tf": text}).items():
                (tmp_path / side / name).write_text(content, encoding="utf-8")
        return main(["diff", *paths, *map(str, arguments)]), *capsys.readouterr()

    return run


def values(result):
    """The old and the new value of each property in a JSON report."""
    status, out, err = result
    assert status == 0, err
    return [(each["property"], each["old"], each["new"]) for change in json.loads(out) for each in change["changes"]]


def test_moving_the_database_is_a_loss_that_comes_first(run):
    status, out, err = run(old=THREE_TIER, new=MOVED)
    assert (status, err) == (0, "")
    assert out.startswith(
        "Losses\n  ! database would lose its data: changing subnetId replaces it.\n\n"
        "Changes\n  ± replace database (HuaweiCloud.RDS.MySQL)\n"
        "    "
        "  subnetId: <data-subnet> → <app-subnet> (forces replacement)\n"
    )
    assert "as RFS would" in out and STATEMENT in out


def test_the_sections_of_the_text_are_in_order(run):
    new = MOVED.replace("minPort: 3306", "minPort: 22").replace("100.125.0.0/16", "0.0.0.0/0", 1)
    _, out, _ = run(old=THREE_TIER, new=new.replace("minPort: 80\n", "minPort: 22\n").replace("Port: 8080", "Port: 81"))
    titles = [line for line in out.splitlines() if line[:1].isupper() and not line.endswith(".")]
    assert titles == ["Losses", "Traffic that opens", "Traffic that closes", "Findings that appear", "Changes"]


def test_json_is_a_list_of_the_changed_instances(run):
    _, out, err = run("--format", "json", old=THREE_TIER, new=MOVED)
    (change,) = json.loads(out)
    assert (change["name"], change["action"], change["certainty"]) == ("database", "replace", "certain")
    assert [(each["property"], each["forces_replacement"]) for each in change["changes"]] == [("subnetId", True)]
    assert [each["kind"] for each in change["losses"]] == ["data"]
    assert [each["type"] for each in change["parts"]] == ["huaweicloud_rds_instance"]
    assert STATEMENT in err
    assert run("--format", "json", old=THREE_TIER, new=f"{THREE_TIER}# a comment\n")[:2] == (0, "[]\n")


@pytest.mark.parametrize(
    ("new", "statuses"), [(SIZED, [0, 0]), (SIZED.replace("10", "20"), [1, 0]), (SIZED.replace("4a", "4b"), [1, 1])]
)
def test_fail_on(run, new, statuses):
    assert [run("--fail-on", kind, old=SIZED, new=new)[0] for kind in ("change", "destroy")] == statuses
    assert run(old=SIZED, new=new)[0] == 0


def test_an_input_goes_to_the_versions_that_declare_it(run):
    new = SIZED.replace('"size"', '"gb"').replace("var.size", "var.gb")
    assert values(run("--format=json", "--input=size=20", "--input=gb=30", old=SIZED, new=new)) == [("size", 20, 30)]
    status, _, err = run("--input=sise=1", old=SIZED, new=new)
    assert status == 2 and err.startswith("Neither version declares the input sise.")
    assert run("--input=HuaweiCloud.Region=cn-north-4", old=THREE_TIER, new=MOVED)[0] == 0


def test_findings_are_for_the_given_inputs(run):
    head = 'variable "cidr" { default = "10.0.0.0/16" }\n'
    texts = {"old": head + resource("vpc", name='"v"', cidr='"10.0.0.0/16"')}
    texts["new"] = head + resource("vpc", name='"v"', cidr="var.cidr")
    assert run(**texts)[1].startswith("No changes.\n")
    out = run("--input=cidr=wrong", **texts)[1]
    assert out.startswith("The new version has errors, so this result may be wrong.") and "Findings that appear" in out


@pytest.mark.parametrize("side", ["old", "new"])
def test_each_folder_has_its_own_var_file(run, side):
    old, new = ({"main.tf": SIZED, "prod.tfvars": f"size = {size}"} for size in (20, 30))
    assert values(run("--format=json", f"--var-file={side}/prod.tfvars", old=old, new=new)) == [("size", 20, 30)]


def test_a_var_file_that_one_folder_lacks_or_that_is_in_neither(run, tmp_path):
    result = run("--format=json", "--var-file=new/a.tfvars", old=SIZED, new={"main.tf": SIZED, "a.tfvars": "size = 30"})
    assert values(result) == [("size", 10, 30)] and "so that version is read without it" in result[2]
    (tmp_path / "b.tfvars").write_text("size = 40")
    assert values(run("--format=json", "--var-file=b.tfvars", old=SIZED, new=SIZED.replace("10", "20"))) == []
    assert run("old", "new", "--var-file=new/typo.tfvars")[0] == 2


def test_a_script_in_a_file_of_its_own(run):
    server = resource("compute_instance", user_data='file("${path.module}/boot.sh")')
    old, new = ({"main.tf": server, "boot.sh": f"#!/bin/sh\necho {word}\n"} for word in ("one", "two"))
    assert "        - echo one\n        + echo two\n" in run(old=old, new=new)[1]


@pytest.mark.parametrize("output", ["--format=text", "--format=markdown", "--format=json", "-oa.html", "-oa.svg"])
def test_a_changed_secret_is_reported_and_never_shown(run, tmp_path, output):
    script = '"#!/bin/sh\\nmysql --password=Zebra-{0}-Crossing\\necho {0}\\n"'
    old, new = (
        resource("compute_instance", admin_pass=f'"Giraffe-{n}-Neck"', user_data=script.format(n)) for n in (111, 222)
    )
    _, out, err = run(output, old=old, new=new)
    shown = out + err + "".join(path.read_text(encoding="utf-8") for path in tmp_path.glob("a.*"))
    assert "admin_pass" in out and "secret" in out
    assert "Giraffe" not in shown and "Zebra" not in shown


def test_names_and_values_stay_on_their_line(run):
    new = resource("vpc", for_each='toset(["a\\n\\u001b[31m"])', name='"@all | <b>"')
    assert "\x1b" not in run(old="", new=new)[1]
    _, out, _ = run("--format=markdown", old=new.replace("@all", "x"), new=new)
    assert '  - `name`: `"x | <b>" → "@all | <b>"`\n' in out


@pytest.mark.parametrize(
    ("arguments", "texts", "start"),
    [
        ([], {"old": THREE_TIER, "new": SIZED}, "The old version, old.yaml, is read as AOS blueprint, and the new one"),
        (["gone"], {"old": SIZED}, "The new version: gone: There is no such file or folder."),
        ([], {"old": "a = [", "new": SIZED}, "The old version: old/main.tf:1:"),
        ([], {"old": THREE_TIER, "new": "tosca: ["}, "The new version: new.yaml:"),
        (["--input=size=x"], {"old": "", "new": SIZED.replace("default = 10", "type = number")}, "The new version: "),
        (["--region=r"], {"old": "", "new": ""}, "new: --region is for AOS blueprints."),
        ([], {"old": ""}, "Give two versions"),
        (["--against=HEAD"], {"old": "", "new": ""}, "Give two versions"),
        (["--view=architecture"], {"old": "", "new": ""}, "--view is for a picture."),
        (["-oa.md"], {"old": "", "new": ""}, "a.md: The name must end in one of"),
        (["-oa.html", "--theme=dark"], {"old": "", "new": ""}, "a.html: --theme is for a picture"),
    ],
)
def test_errors(run, arguments, texts, start):
    status, out, err = run(*arguments, **texts)
    assert (status, out) == (2, "") and err.replace("\\", "/").startswith(start)


@needs_git
def test_against_a_revision_with_its_own_var_file(run, tmp_path):
    repo = Repo(tmp_path, {"infra/main.tf": SIZED, "env/prod.tfvars": "size = 20"})
    repo.write({"env/prod.tfvars": "size = 30"})
    assert values(run("infra", "--against=HEAD", "--format=json")) == []
    assert values(run("infra", "--against=HEAD", "--format=json", "--var-file=env/prod.tfvars")) == [("size", 20, 30)]
    repo.commit({"env/new.tfvars": "size = 40"})
    result = run("infra", "--against=HEAD~", "--format=json", "--var-file=env/new.tfvars")
    assert values(result) == [("size", 10, 40)] and "so the old version is read without it" in result[2]


@needs_git
@pytest.mark.parametrize(("name", "text"), [("infra/main.tf", SIZED), ("site.yaml", blueprint(a="VPC.VPC name: a"))])
def test_a_template_that_the_revision_lacks_is_created(run, tmp_path, name, text):
    Repo(tmp_path, {"README": ""}).write({name: text})
    status, out, err = run(name.partition("/")[0], "--against=HEAD", "--format=json", "--fail-on=destroy", "-oa.svg")
    assert (status, [each["action"] for each in json.loads(out)]) == (0, ["create"]) and "all of it is new" in err


@needs_git
def test_errors_at_a_revision_name_it(run, tmp_path):
    Repo(tmp_path, {"infra/main.tf": "a = ["}).write({"infra/main.tf": SIZED})
    for revision in "HEAD", "nowhere":
        status, _, err = run("infra", "--against", revision)
        assert status == 2 and err.startswith(f"The old version, at {revision}: ")


@pytest.mark.parametrize("view", ["resources", "architecture"])
def test_pictures_and_the_page(run, tmp_path, view):
    for name in "a.svg", "a.png", "a.pdf", "a.html":
        assert run("-o", name, "--view", view, old=THREE_TIER, new=MOVED)[0] == 0
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG") and (tmp_path / "a.pdf").read_bytes()[:4] == b"%PDF"
    svg, page = ((tmp_path / name).read_text(encoding="utf-8") for name in ("a.svg", "a.html"))
    assert "Replaced" in svg and ("data-from-app" in svg) == (view == "resources")
    assert page.index(STATEMENT) < page.index("would lose its data") < page.index("<svg") < page.index("subnetId: ")
    assert "<script" not in page and " src=" not in page


def test_the_output_replaces_only_an_earlier_report(run, tmp_path):
    assert [run("-oa.html", old="", new=SIZED)[0] for _ in range(2)] == [0, 0]
    (tmp_path / "index.html").write_text("mine")
    assert run("old", "new", "-oindex.html")[0] == 2 and (tmp_path / "index.html").read_text() == "mine"
    assert run("old", "new", "-oindex.html", "--force")[0] == 0
    (tmp_path / "site.svg").write_text(THREE_TIER, encoding="utf-8")
    shutil.copy(tmp_path / "site.svg", tmp_path / "site.yaml")
    status, _, err = run("site.svg", "site.yaml", "-osite.svg", "--force")
    assert status == 2 and "never replaces its own input" in err


def test_it_imports_no_qt_and_check_imports_no_review(run, tmp_path):
    run(old=THREE_TIER, new=MOVED)
    code = (
        "import sys; from designer.cli import main; main(['check', 'old.yaml']);"
        "assert not [name for name in sys.modules if '.review.changes' in name or 'cli.diff_' in name];"
        "main(['diff', 'old.yaml', 'new.yaml']); assert 'PySide6' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", f"import sys; sys.path[:0] = [{str(ROOT)!r}]; {code}"], check=True)
