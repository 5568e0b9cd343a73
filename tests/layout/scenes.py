"""Graphs shaped like real blueprints."""

import random

from designer.layout import Edge, Graph, Shape


class Scene:
    def __init__(self):
        self.graph = Graph({}, [])

    def tile(self, name, parent=None, *targets):
        return self._add(name, Shape(parent), targets)

    def container(self, name, parent=None, *targets):
        return self._add(name, Shape(parent, 60 + 7 * len(name)), targets)

    def _add(self, name, shape, targets):
        self.graph.shapes[name] = shape
        self.graph.edges.extend(Edge(name, target) for target in targets)
        return name


def three_tier_site():
    scene = Scene()
    vpc = scene.container("vpc")
    servers = {}
    for tier in ("web", "app", "data"):
        subnet, group = scene.container(f"{tier}-subnet", vpc), scene.container(f"{tier}-group", vpc)
        for rule in range(2 if tier == "web" else 1):
            scene.tile(f"{tier}-rule{rule}", group)
        servers[tier] = [scene.tile(f"{tier}{n}", vpc, subnet, group) for n in range(1 if tier == "data" else 2)]
    scene.graph.edges.extend(Edge(server, "data0") for server in servers["app"])
    balancer = scene.tile("balancer", vpc, "web-subnet", scene.tile("eip"))
    scene.tile("members", vpc, scene.tile("listener", vpc, balancer), *servers["web"])
    scene.tile("assets")
    scene.tile("scaling", None, *servers["app"])
    return scene.graph


def container_cluster():
    scene = Scene()
    vpc = scene.container("vpc")
    subnet = scene.container("subnet", vpc)
    database = scene.tile("database", vpc, subnet)
    cluster = scene.container("cluster", vpc, subnet)
    scene.tile("nodes", cluster, scene.tile("key"))
    settings, secret = scene.tile("settings", cluster), scene.tile("secret", cluster)
    workloads = [scene.tile(name, cluster, settings) for name in ("shop", "cart", "orders")]
    scene.graph.edges.extend([Edge("orders", secret), Edge("orders", database), Edge("cart", secret)])
    scene.tile("ingress", cluster, *[scene.tile(f"{name}-svc", cluster, name) for name in workloads])
    scene.tile("autoscale", None, "shop")
    return scene.graph


def serverless_pipeline():
    scene = Scene()
    uploads, results, topic, agency = map(scene.tile, ("uploads", "results", "topic", "agency"))
    scene.tile("on-upload", None, uploads, scene.tile("resize", None, results, topic, agency))
    scene.tile("on-message", None, topic, scene.tile("notify", None, agency))
    scene.tile("nightly", None, scene.tile("report", None, results, agency))
    scene.tile("mail", None, topic)
    scene.tile("api", None, scene.tile("api-group"), "report")
    return scene.graph


def server_farm(vpcs=12, subnets=4, servers=20):
    scene = Scene()
    for v in range(vpcs):
        vpc = scene.container(f"vpc{v}")
        nets = [scene.container(f"subnet{v}.{n}", vpc) for n in range(subnets)]
        for n in range(servers):
            scene.tile(f"server{v}.{n}", vpc, nets[n % subnets])
    return scene.graph


def estate(size=300):
    """VPCs of servers in subnets and security groups, with addresses, policies and a few shared buckets."""
    scene, chance = Scene(), random.Random(1)
    while (v := len(scene.graph.shapes)) < size:
        if v == 0 or chance.random() < 0.2:
            bucket = scene.tile(f"bucket{v}")
        vpc = scene.container(f"vpc{v}")
        nets = [scene.container(f"subnet{v}.{n}", vpc) for n in range(chance.randint(2, 4))]
        groups = [scene.container(f"group{v}.{n}", vpc) for n in range(2)]
        for n in range(3):
            scene.tile(f"rule{v}.{n}", groups[n % 2])
        servers = [
            scene.tile(f"server{v}.{n}", vpc, nets[n % len(nets)], groups[n % len(nets) > 0])
            for n in range(chance.randint(8, 22))
        ]
        scene.tile(f"database{v}", vpc, nets[-1], groups[1])
        scene.tile(f"balancer{v}", vpc, scene.tile(f"eip{v}"), *servers[:: len(nets)][:3])
        scene.tile(f"policy{v}", None, chance.choice(servers))
        scene.graph.edges.append(Edge(servers[1], bucket))
    return scene.graph


def chain(length=60):
    scene = Scene()
    scene.tile("t0")
    for n in range(1, length):
        scene.tile(f"t{n}", None, f"t{n - 1}")
    return scene.graph


def star(servers=60):
    return server_farm(1, 1, servers)


def nest(depth=100):
    scene, parent = Scene(), None
    for n in range(depth):
        parent = scene.container(f"c{n}", parent)
    scene.tile("inside", parent, scene.tile("outside"))
    return scene.graph


SCENES = [three_tier_site, container_cluster, serverless_pipeline, server_farm, estate]
