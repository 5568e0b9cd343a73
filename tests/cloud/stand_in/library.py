"""RFS's template library."""

from dataclasses import dataclass, field

from .protocol import PROJECT, Refusal, Reply, find, new_id, new_name, now, page, route
from .templates import template_of

TEMPLATE = PROJECT + "/templates/{template_name}"
VERSION = TEMPLATE + "/versions/{version_id}"
CONTENT = "template_body template_uri version_description"
# The codes for a missing template and a taken name are not published: these two are made up.
MISSING, TAKEN = 10013099, 10013599


@dataclass
class Version:
    id: str
    content: str | bytes
    description: str | None
    created: str = field(default_factory=now)


@dataclass
class Template:
    name: str
    description: str | None = None
    id: str = field(default_factory=new_id)
    versions: list[Version] = field(default_factory=list)  # oldest first
    last_number: int = 0
    created: str = field(default_factory=now)

    def add(self, content, description=None):
        self.last_number += 1
        self.versions.append(Version(f"V{self.last_number}", content, description))
        return self.versions[-1].id

    def describe(self):
        return {
            "template_id": self.id,
            "template_name": self.name,
            "template_description": self.description,
            "create_time": self.created,
            "update_time": self.versions[-1].created,
        }


def entry_of(rfs, request):
    return find(request, "template", rfs.templates_in(request.region), MISSING)


def version_of(rfs, request):
    for version in entry_of(rfs, request).versions:
        if version.id == request.names["version_id"]:
            return version
    raise Refusal(404, MISSING, f"The version {request.names['version_id']} does not exist.")


@route("POST", PROJECT + "/templates", f"template_name template_description {CONTENT}")
def create_template(rfs, request):
    templates = rfs.templates_in(request.region)
    template = Template(new_name(request, "template_name", templates, TAKEN), request.get("template_description"))
    version_id = template.add(template_of(rfs, request), request.get("version_description"))
    templates[template.name] = template
    return {"template_id": template.id, "version_id": version_id}


@route("POST", TEMPLATE + "/versions", CONTENT)
def create_template_version(rfs, request):
    return {"version_id": entry_of(rfs, request).add(template_of(rfs, request), request.get("version_description"))}


@route("GET", PROJECT + "/templates")
def list_templates(rfs, request):
    templates = []
    for template in reversed(rfs.templates_in(request.region).values()):
        last = template.versions[-1]
        templates.append(
            template.describe() | {"latest_version_id": last.id, "latest_version_description": last.description}
        )
    return page(rfs, request, "templates", templates)


@route("GET", TEMPLATE + "/metadata")
def show_template_metadata(rfs, request):
    return entry_of(rfs, request).describe()


@route("GET", TEMPLATE + "/versions")
def list_template_versions(rfs, request):
    template = entry_of(rfs, request)
    owner = {"template_id": template.id, "template_name": template.name}
    versions = [
        owner | {"version_id": version.id, "version_description": version.description, "create_time": version.created}
        for version in reversed(template.versions)
    ]
    return page(rfs, request, "versions", versions)


@route("GET", VERSION)
def show_template_version_content(rfs, request):
    return rfs.storage.redirect(version_of(rfs, request).content)


@route("DELETE", TEMPLATE)
def delete_template(rfs, request):
    del rfs.templates_in(request.region)[entry_of(rfs, request).name]
    return Reply(204)


@route("DELETE", VERSION)
def delete_template_version(rfs, request):
    versions, version = entry_of(rfs, request).versions, version_of(rfs, request)
    if len(versions) == 1:
        raise Refusal(403, 10012542, "The only version cannot be deleted. Delete the template.")
    versions.remove(version)
    return Reply(204)
