"""What `diff` does with unusual arguments, and what it says of the files that it cannot compare."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from designer.cli import main
from tests.cli.test_diff import SIZED, values
from tests.git_helpers import Repo, needs_git
from tests.samples import ROOT

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/fd and /dev/full")


@pytest.fixture
def diff(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return lambda *arguments: (main(["diff", *arguments]), *capsys.readouterr())


@pytest.fixture
def pipe():
    """The path of a pipe that sets the size, as from a shell's `<(…)`."""
    reader, writer = os.pipe()
    os.write(writer, b"size = 20")
    os.close(writer)
    yield f"/dev/fd/{reader}"
    os.close(reader)


def write_folders(parent, **texts):
    for name, text in texts.items():
        (parent / name).mkdir()
        (parent / name / "main.tf").write_text(text, encoding="utf-8")


@needs_git
@pytest.mark.parametrize(
    ("name", "arguments", "start"),
    [
        ("terraform.tfvars", [], "infra: Git has no earlier text of terraform.tfvars,"),
        ("key.txt", [], "infra: Git has no earlier text of key.txt,"),
        ("dev.tfvars", ["--var-file=infra/dev.tfvars"], "Git has no earlier text of infra/dev.tfvars,"),
    ],
)
def test_an_untracked_file_is_named_in_the_report(diff, tmp_path, name, arguments, start):
    text = SIZED.replace('"d"', 'try(file("key.txt"), "d")')
    Repo(tmp_path, {"infra/main.tf": text}).write({f"infra/{name}": "size = 30"})
    _, out, err = diff("infra", "--against=HEAD", *arguments)
    assert out.startswith(f"No changes.\n{start}") and err == ""
    assert diff("infra", "--against=HEAD", "--format=json", *arguments)[2].count(start) == 1


@needs_git
def test_tracked_files_get_no_note(diff, tmp_path):
    Repo(tmp_path, {"infra/main.tf": SIZED, "infra/terraform.tfvars": "size = 20", "prod.tfvars": "size = 30"})
    _, out, err = diff("infra", "--against=HEAD", "--var-file=prod.tfvars")
    assert "Git has" not in out + err


@needs_linux
def test_a_pipe_of_values_serves_both_folders(diff, tmp_path, pipe):
    write_folders(tmp_path, old=SIZED, new=SIZED.replace("var.size", "var.size + 1"))
    assert values(diff("old", "new", "--format=json", "--var-file", pipe)) == [("size", 20, 21)]


@needs_git
@needs_linux
def test_a_pipe_of_values_serves_a_revision_too(diff, tmp_path, pipe):
    Repo(tmp_path, {"infra/main.tf": SIZED}).write({"infra/main.tf": SIZED.replace("var.size", "var.size + 1")})
    assert values(diff("infra", "--against=HEAD", "--format=json", "--var-file", pipe)) == [("size", 20, 21)]


@pytest.mark.parametrize("names", [("dev.tfvars", "prod.tfvars"), ("main.tf", "more.tf"), (".", "prod.tfvars")])
def test_two_files_of_one_folder_are_not_two_versions(diff, tmp_path, names):
    for name, text in {"main.tf": SIZED, "more.tf": "", "dev.tfvars": "size = 1", "prod.tfvars": "size = 2"}.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    status, out, err = diff(*names)
    assert (status, out) == (2, "") and "belong to one folder" in err


def test_alternative_files_of_one_folder_are_two_versions(diff, tmp_path):
    (tmp_path / "a.tf").write_text(SIZED, encoding="utf-8")
    (tmp_path / "b.tf").write_text(SIZED.replace("10", "20"), encoding="utf-8")
    assert values(diff("a.tf", "--format=json", "b.tf")) == [("size", 10, 20)]


@needs_linux
def test_a_full_disk_is_an_error_and_not_a_finding():
    path = ROOT / "resources/starters/1-one-server.yaml"
    with Path("/dev/full").open("w") as full:
        call = [sys.executable, "-m", "designer", "diff", path, path]
        result = subprocess.run(call, cwd=ROOT, stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 2 and result.stderr.startswith(b"The output cannot be written: ")
