"""The console's tutorial, from an empty window to a saved file."""

from designer.languages.aos.checks import check
from tests.samples import blueprint_in


def test_the_tutorial(app):
    app.click(app.window.welcome.new_button)
    app.rename(app.drop("VPC.VPC", app.at((0, 0))), "myvpc")
    app.rename(app.drop("VPC.Subnet", app.at((-100, 16))), "mysubnet")
    app.rename(app.drop("ECS.CloudServer", app.at((100, 16))), "myecs")
    app.drag_link("myecs", "nics.subnetId", "mysubnet")
    for key, name in ("myvpc", "my-vpc"), ("mysubnet", "my-subnet"):
        app.click(key)
        app.fill(app.field("name"), name)
    app.click("myecs")
    app.click(app.field("imageId").input_button)
    app.keys("Ctrl+I")
    with app.answering(path := app.folder / "tutorial.yaml"):
        app.keys("Ctrl+S")

    saved = blueprint_in(path)
    server, subnet = saved.elements["myecs"], saved.elements["mysubnet"]
    assert {key: element.type_name for key, element in saved.elements.items()} == {
        "myvpc": "HuaweiCloud.VPC.VPC",
        "mysubnet": "HuaweiCloud.VPC.Subnet",
        "myecs": "HuaweiCloud.ECS.CloudServer",
    }
    assert saved.elements["myvpc"].properties["name"] == "my-vpc"
    assert (subnet.properties["name"], subnet.properties["vpcId"]) == ("my-subnet", {"get_reference": "myvpc"})
    assert subnet.data["requirements"] == [{"vpcId": {"node": "myvpc"}}]
    assert server.properties["nics"] == [{"subnetId": {"get_reference": "mysubnet"}}]
    assert server.data["requirements"] == [{"vpcId": {"node": "myvpc"}}, {"nics.subnetId": {"node": "mysubnet"}}]
    assert list(saved.inputs) == ["myecs_imageId", "myecs_flavor", "myecs_availabilityZone"]
    assert all(server.properties[name.removeprefix("myecs_")] == {"get_input": name} for name in saved.inputs)
    assert [finding for finding in check(saved) if finding.severity != "info"] == []
    assert app.window.windowTitle().startswith("tutorial.yaml") and not app.window.isWindowModified()
