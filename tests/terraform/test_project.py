"""Which files form a Terraform project."""

import zipfile

import pytest

from designer.languages.registry import TERRAFORM
from designer.text import ReadError, files
from tests.terraform.samples import write_files

VPC = 'resource "huaweicloud_vpc" "main" {\n  name = "a"\n  cidr = "10.0.0.0/16"\n}\n'


def call(source):
    return f'module "m" {{ source = "{source}" }}\n'


def opened(path):
    project = TERRAFORM.open(path)
    return project, project.read(project.texts())


def zipped(path, contents):
    with zipfile.ZipFile(path, "w") as archive:
        for name, text in contents.items():
            archive.writestr(name, text)
    return path


@pytest.mark.parametrize("named", ["", "b.tf.json", "prod.tfvars"])
def test_a_folder_has_what_terraform_reads_and_nothing_else(tmp_path, named):
    read = {"main.tf": call("../shared"), "a.tf": "", "b.tf.json": "{}", "terraform.tfvars": "", "x.auto.tfvars": ""}
    ignored = dict.fromkeys([".#a.tf", "a.tf~", "prod.tfvars", "other/c.tf", "../shared/terraform.tfvars"], "")
    root = tmp_path / "root"
    root.mkdir()
    write_files(root, read | ignored | {"../shared/网络.tf": VPC})
    project, model = opened(root / named)
    assert list(model.texts) == [*read, "../shared/网络.tf"]
    assert (project.path, project.notice) == (root, "")
    assert list(model.graph.elements) == ["module.m", "module.m.huaweicloud_vpc.main"]


def test_alternative_templates_open_alone_but_not_as_a_folder(tmp_path):
    write_files(tmp_path, {"one.tf": VPC, "two.tf": VPC})
    project, model = opened(tmp_path / "two.tf")
    assert (list(model.texts), project.path, model.check(None)) == (["two.tf"], tmp_path / "two.tf", [])
    assert "opened alone" in project.notice and "huaweicloud_vpc.main" in project.notice
    assert [finding.rule for finding in opened(tmp_path)[1].check(None)] == ["duplicate-key"]


def test_an_override_or_a_repetition_within_one_file_is_no_alternative(tmp_path):
    write_files(tmp_path, {"main.tf": VPC + VPC, "main_override.tf": VPC})
    assert list(opened(tmp_path / "main.tf")[1].texts) == ["main.tf", "main_override.tf"]


def test_a_module_that_includes_itself_through_a_link_is_found(tmp_path):
    write_files(tmp_path, {"main.tf": call("./again")})
    (tmp_path / "again").symlink_to(tmp_path)
    assert [finding.rule for finding in opened(tmp_path)[1].check(None)] == ["cycle"]


def test_an_error_names_its_file_in_a_module(tmp_path):
    write_files(tmp_path, {"main.tf": call("./m"), "m/bad.tf": "# a\nlocals {\n  a = 'x'\n}\n"})
    with pytest.raises(ReadError) as raised:
        opened(tmp_path)
    assert (raised.value.file, raised.value.line, raised.value.column) == ("m/bad.tf", 3, 7)


@pytest.mark.parametrize("prefix", ["", "site-main/"])
def test_a_package_opens_at_its_root_module(tmp_path, prefix):
    contents = {"main.tf": call("./m"), "m/main.tf": 'output "it" { value = file("${path.module}/t") }', "m/t": "hi"}
    contents["main.tf"] += 'output "it" { value = module.m.it }'
    project, model = opened(zipped(tmp_path / "a.zip", {prefix + name: text for name, text in contents.items()}))
    assert project.directory is None and model.plan({}, None)[0].outputs == {"it": "hi"}


def test_a_package_with_several_roots_names_them(tmp_path):
    contents = {"net/main.tf": VPC, "prod/main.tf": call("../net")}
    assert list(opened(zipped(tmp_path / "a.zip", contents))[1].texts) == ["main.tf", "../net/main.tf"]
    with pytest.raises(files.FileError, match="prod, test"):
        opened(zipped(tmp_path / "b.zip", contents | {"test/main.tf": call("../net")}))


@pytest.mark.parametrize("named", ["", "missing.tf", "MAIN.TF"])
def test_what_terraform_would_not_read_is_refused(tmp_path, named):
    write_files(tmp_path, {"MAIN.TF": VPC})
    with pytest.raises(files.FileError):
        opened(tmp_path / named)


def test_edited_files_need_not_be_on_disk(tmp_path):
    write_files(tmp_path, {"main.tf": VPC})
    edited = {"calls.tf": call("./modules/net"), "modules/net/main.tf": VPC, "terraform.tfvars": ""}
    assert opened(tmp_path)[0].texts(edited | {"uncalled/main.tf": VPC}) == {"main.tf": VPC} | edited


def test_a_function_reads_only_inside_the_project(tmp_path):
    write_files(tmp_path, {"outside": "no", "root/inside": "yes"})
    (tmp_path / "root/link").symlink_to(tmp_path / "outside")
    paths = ["inside", "../outside", "link", tmp_path / "outside"]
    calls = ", ".join(f'file("{path}")' for path in paths)
    # A call of a folder that holds no module must not widen the project.
    write_files(tmp_path, {"root/main.tf": call("../") + f'output "it" {{ value = [{calls}] }}'})
    plan, findings = opened(tmp_path / "root")[1].plan({}, None)
    assert plan.outputs["it"][0] == "yes" and "no" not in plan.outputs["it"]
    assert "outside-project" in [finding.rule for finding in findings]


def test_json_with_a_byte_order_mark_opens_with_a_warning(tmp_path):
    write_files(tmp_path, {"main.tf.json": '\ufeff{"resource": {"a_b": {"c": {}}}}', "more.tf": "\ufeff" + VPC})
    model = opened(tmp_path)[1]
    (finding,) = model.check(None)
    assert len(model.graph.elements) == 2 and finding.severity == "warning" and "main.tf.json" in finding.message
