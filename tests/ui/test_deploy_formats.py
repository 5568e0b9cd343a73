"""Files that an earlier release has written still open. Never change these texts: add those of a new format."""

import json

from designer.paths import runs_folder, state_folder
from designer.ui.cloud.deploy.request import first_draft
from designer.ui.cloud.rollout.stored_run import stored_runs

RUN_FILE = "2262cd8740619eed54d07c50ecafbbb2.json"
RUN = """{"format": 1,
"run": {"stack_name": "three-tier", "stack_id": "e8d65d1a-fea5-4367-9a88-d17ff14e5e95",
  "plan_name": "aos-designer-20270101-041204-130cfba4", "plan_id": "36f2d088-5e10-4bed-960f-3d3fb66225be",
  "deployment_id": "f80b9f0d-4c43-4053-9ff7-2b5f75bcaafb", "since": "2027-01-01T04:12:04Z", "is_deletion": false},
"region": "ap-southeast-3", "endpoint": "http://127.0.0.1:46049", "project_id": "be0a3174ce5f9d7bf2e6ef6cfa674d80",
"design": "/designs/site",
"owners": [[["huaweicloud_vpc", "net", "0", "module.core"], ["module.core.huaweicloud_vpc.net[0]", "its-key", false]]],
"steps": [[["module.core.huaweicloud_vpc.net[0]", "its-key", true], 2]]}"""
CHOICES = '{"format": 1, "designs": {"/designs/other": ["cn-north-4", "other"], PATH: ["ap-southeast-3", "live"]}}'


def test_a_stored_run_of_format_1_opens():
    runs_folder().mkdir(parents=True)
    (runs_folder() / RUN_FILE).write_text(RUN)
    (stored,) = stored_runs()
    run = stored.run
    assert (run.stack_name, run.stack_id[:8], run.plan_name[-8:]) == ("three-tier", "e8d65d1a", "130cfba4")
    assert (run.plan_id[:8], run.deployment_id[:8]) == ("36f2d088", "f80b9f0d")
    assert run.since == "2027-01-01T04:12:04Z" and not run.is_deletion
    assert (stored.region, stored.endpoint) == ("ap-southeast-3", "http://127.0.0.1:46049")
    assert (stored.project_id[:8], stored.design) == ("be0a3174", "/designs/site")
    ((address, owner),) = stored.owners.items()
    assert (address.type_name, address.name) == ("huaweicloud_vpc", "net")
    assert (address.instance_key, address.module) == ("0", "module.core")
    assert (owner.name, owner.key, owner.is_main) == ("module.core.huaweicloud_vpc.net[0]", "its-key", False)
    assert stored.steps == {owner._replace(is_main=True): 2}
    stored.write()
    assert json.loads((runs_folder() / RUN_FILE).read_text()) == json.loads(RUN)


def test_the_remembered_choices_of_format_1_open(user):
    user.open()
    storage = user.app.workspace.storage
    (state_folder() / "last-stacks.json").write_text(CHOICES.replace("PATH", json.dumps(str(storage.path))))
    draft = first_draft(storage)
    assert (draft.region, draft.stack_name) == ("ap-southeast-3", "live")
