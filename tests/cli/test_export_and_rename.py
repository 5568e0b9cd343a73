"""The `export` and `rename` commands."""

import json
import os
import subprocess
import sys
import zipfile

import pytest

from designer.cli import main
from designer.languages.aos.blueprint import read_blueprint
from designer.languages.aos.console_layout import stored_boxes
from tests.samples import ROOT, VERSION_LINE

TEXT = f"""\ufeff{VERSION_LINE}node_templates:
  网络:   # 主
    type: HuaweiCloud.VPC.VPC
  lan:
    type: HuaweiCloud.VPC.Subnet
    properties: {{vpcId: {{get_reference: 网络}}}}
""".replace("\n", "\r\n")


@pytest.fixture
def site(tmp_path):
    path = tmp_path / "站点 #1 [a] %s.YAML"
    path.write_bytes(TEXT.encode())
    return path


def run(*arguments):
    return main([str(argument) for argument in arguments])


def exported(source, name, *options):
    assert run("export", source, "-o", source.with_name(name), *options) == 0
    return source.with_name(name).read_bytes().decode()


def test_yaml_is_exported_byte_for_byte_and_json_with_the_same_data(site):
    assert exported(site, "out.YML") == TEXT
    data = read_blueprint(TEXT).data
    assert json.loads(exported(site, "out.json")) == data
    assert read_blueprint(exported(site.with_name("out.json"), "back.yaml")).data == data


def test_the_layout_is_added_and_removed(site):
    arranged = read_blueprint(exported(site, "arranged.yaml", "--layout", "arrange"))
    boxes = stored_boxes(arranged)
    assert boxes["网络"].contains(boxes["lan"])
    assert exported(site.with_name("arranged.yaml"), "kept.yaml") == arranged.text
    assert exported(site.with_name("arranged.yaml"), "bare.yaml", "--layout", "none") == TEXT


def test_a_package_is_exported_but_never_changed(tmp_path, capsys):
    package = tmp_path / "site.zip"
    with zipfile.ZipFile(package, "w") as archive:
        archive.writestr("blueprint.yaml", TEXT)
    assert exported(package, "out.yaml") == TEXT
    assert run("rename", package, "lan", "dmz") == 2
    assert "A package is never changed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("name", "why"),
    [(None, "never replaces its own input"), ("out.doc", "must end in"), ("no/out.yaml", "cannot be written")],
)
def test_a_refused_export_writes_nothing(site, capsys, name, why):
    assert run("export", site, "-o", site.parent / (name or site.name), "--layout", "arrange") == 2
    assert why in capsys.readouterr().err
    assert [path.read_bytes() for path in site.parent.iterdir()] == [TEXT.encode()]


@pytest.fixture
def valid(tmp_path):
    path = tmp_path / "valid.yaml"
    path.write_bytes((ROOT / "resources/starters/1-one-server.yaml").read_bytes())
    return path


@pytest.mark.parametrize("name", ["main.tf", "other.yaml", "other.YML", "other.json"])
def test_a_template_with_other_content_is_replaced_only_by_force(valid, capsys, name):
    output = valid.with_name(name)
    output.touch()
    wanted = exported(valid, name)
    assert exported(valid, name) == wanted
    for theirs in (b"\xff someone's work", wanted.encode() + b"# and more"):
        output.write_bytes(theirs)
        assert run("export", valid, "-o", output) == 1
        assert "add --force" in capsys.readouterr().err
        assert output.read_bytes() == theirs
    assert exported(valid, name, "--force") == wanted


@pytest.mark.parametrize("layout", ["keep", "arrange"])
def test_a_conversion_that_would_drop_a_repeated_key_names_its_line(site, capsys, layout):
    site.write_bytes(TEXT.encode() + b"    type: again\r\n")
    assert run("export", site, "-o", site.with_name("out.json"), "--layout", layout) == 2
    assert capsys.readouterr().err.startswith(f"{site}:8:5: Duplicate key type")
    assert list(site.parent.iterdir()) == [site]


def test_a_picture_is_replaced(valid, qapp):
    valid.with_name("site.svg").write_text("an older picture")
    assert "<svg" in exported(valid, "site.svg")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
@pytest.mark.parametrize("name", ["main.tf", "other.yaml", "other.json"])
def test_an_exported_template_is_as_private_as_its_source(valid, name):
    valid.chmod(0o600)
    exported(valid, name)
    assert valid.with_name(name).stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(("old", "new", "why"), [("x", "y", "no element named x"), ("lan", "网络", "is taken")])
def test_a_refused_rename_changes_nothing(site, capsys, old, new, why):
    assert run("rename", site, old, new) == 1
    assert why in capsys.readouterr().err
    assert site.read_bytes() == TEXT.encode()


def test_a_broken_file_is_named_with_the_place(site, capsys):
    site.write_bytes(TEXT.replace("  lan:", "  lan：").encode())
    assert run("rename", site, "lan", "dmz") == 2
    assert capsys.readouterr().err.startswith(f"{site}:5:6: This is a full-width colon")


@pytest.mark.skipif(os.name != "posix", reason="needs the C locale")
def test_in_an_ascii_locale(site):
    def command(*arguments):
        locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
        call = [sys.executable, "-m", "designer", *arguments]
        return subprocess.run(call, cwd=ROOT, env=os.environ | locale, capture_output=True, encoding="utf-8")

    assert command("rename", site, "网络", "专网").returncode == 0
    assert site.read_bytes() == TEXT.replace("网络", "专网").encode()
    assert command("export", site, "-o", site.with_name("出.json")).returncode == 0
    assert "专网" in json.loads(site.with_name("出.json").read_bytes())["node_templates"]
    assert command("rename", site, "lan", "专网").stderr == f"{site}: The name 专网 is taken.\n"


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
def test_a_closed_pipe_ends_a_command_quietly(valid):
    reader, writer = os.pipe()
    os.close(reader)
    call = [sys.executable, "-m", "designer", "plan", valid]
    result = subprocess.run(call, cwd=ROOT, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (result.returncode, result.stderr) == (1, b"")
