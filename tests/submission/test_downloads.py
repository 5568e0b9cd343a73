"""Templates that RFS sends."""

import io
import zipfile

import pytest

from designer.cloud.calls.downloads import model_in, texts_in
from designer.cloud.errors import CloudError
from designer.text.limits import MAX_BYTES
from tests.submission.designs import VPC


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("text", "name"),
    [
        (VPC, "main.tf"),
        ("# {中文}\r\n", "main.tf"),
        ('\ufeff\n {"locals": {}}', "main.tf.json"),
        ("[]", "main.tf.json"),
    ],
)
def test_a_text_is_named_by_its_syntax(text, name):
    assert texts_in(text.encode()) == model_in(text.encode()).texts == {name: text}


def test_a_zip_gives_its_terraform_files_with_the_main_one_first():
    files = {
        "a/main.tf": VPC,
        "a.tf": "",
        "main.tf": 'module "a" { source = "./a" }',
        "logo.png": b"\xff",
        "._a.tf": "?",
    }
    assert list(texts_in(zipped(files))) == ["main.tf", "a.tf", "a/main.tf"]
    assert "module.a.huaweicloud_vpc.main" in model_in(zipped(files)).graph.elements


def test_no_name_climbs_out():
    names = texts_in(zipped(dict.fromkeys(["../a.tf", "/etc/b.tf", "..\\..\\c.tf", "x/../../d.tf"], "")))
    assert list(names) == ["a.tf", "c.tf", "d.tf", "etc/b.tf"]


FAULTS = {
    "empty": b" \n",
    "not UTF-8": b"\xff\xfe#\0",
    "main.tf: It is not UTF-8": zipped({"main.tf": b"\xff"}),
    "damaged": zipped({"main.tf": VPC})[:40],
    "no .tf": zipped({"deep/main.tf": VPC}),
    "not safe": zipped({"main.tf": "", "C:/a.tf": ""}),
    r"\\x1b": zipped({"\x1b[2J.tf": ""}),
    "10 MB": zipped({"main.tf": " " * (MAX_BYTES + 1)}),
    "main.tf:2: ": b"\n<html>",
}


@pytest.mark.parametrize("cause", FAULTS)
def test_what_cannot_be_read_says_why(cause):
    with pytest.raises(CloudError, match=f"cannot be read.*{cause}"):
        model_in(FAULTS[cause])
