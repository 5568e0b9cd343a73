"""`export --from`, `--against` and `--moved`."""

from pathlib import Path
from zipfile import ZipFile

import pytest

from designer.cli import main
from tests.git_helpers import Repo, needs_git

pytestmark = needs_git

OLD = """\
tosca_definitions_version: huaweicloud_tosca_version_1_0
node_templates:
  front:
    type: HuaweiCloud.VPC.VPC
    properties: {name: net, cidr: 10.0.0.0/16}
"""
NEW = OLD.replace("front", "back")
MOVED = "moved {\n  from = huaweicloud_vpc.front\n  to   = huaweicloud_vpc.back\n}\n"


@pytest.fixture
def export(tmp_path, monkeypatch, capsys):
    repo = Repo(tmp_path, {"site.yaml": OLD, "old.yaml": OLD, "infra/main.tf": ""})
    repo.write({"site.yaml": NEW, "other.yaml": NEW.replace("net", "x").replace("10.0", "10.1"), "bad.yaml": "a: ["})
    monkeypatch.chdir(tmp_path)
    return lambda line: (main(["export", *line.split()]), capsys.readouterr().err)


@pytest.mark.parametrize("earlier", ["--from old.yaml", "--against HEAD"])
def test_moved_blocks_are_written(export, earlier):
    assert export(f"site.yaml -o main.tf {earlier}")[0] == 0
    assert Path("main.tf").read_text().endswith(MOVED)
    status, messages = export(f"site.yaml -o site.zip {earlier}")
    assert (status, messages.splitlines()[0]) == (0, "note: front is taken to be renamed to back.")
    with ZipFile("site.zip") as archive:
        assert archive.read("main.tf").decode().endswith(MOVED)


def test_a_pair_can_be_named(export):
    assert "--moved front=NEW" in export("other.yaml -o a.tf --from old.yaml")[1]
    export("other.yaml -o b.tf --from old.yaml --moved front=back")
    assert [MOVED in Path(name).read_text() for name in ("a.tf", "b.tf")] == [False, True]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("site.yaml -o out.svg --from old.yaml", "are for a blueprint's export"),
        ("infra -o out.zip --against HEAD", "are for a blueprint's export"),
        ("site.yaml -o out.tf --moved a=b", "needs the version"),
        ("site.yaml -o out.tf --from infra", "not its export"),
        ("site.yaml -o out.tf --from bad.yaml", "bad.yaml:"),
        ("site.yaml -o out.tf --from old.yaml --moved front", "as OLD=NEW"),
        ("site.yaml -o out.tf --from old.yaml --moved front=back --moved front=", "only one new name"),
        ("site.yaml -o out.tf --from old.yaml --moved x=back", "has no element x"),
        ("site.yaml -o out.tf --against nothing", "knows no revision"),
        ("other.yaml -o out.tf --against HEAD", "does not exist at the revision HEAD"),
    ],
)
def test_a_wrong_call_writes_nothing(export, line, message):
    status, messages = export(line)
    assert status and message in messages
    assert not list(Path().glob("out.*"))


def test_the_earlier_package_is_never_replaced(export):
    with ZipFile("old.zip", "w") as archive:
        archive.writestr("blueprint.yaml", OLD)
    assert "never replaces its own input" in export("site.yaml -o old.zip --from old.zip --force")[1]
