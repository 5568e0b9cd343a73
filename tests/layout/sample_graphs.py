"""Graphs shaped like real blueprints."""

import random

from designer.layout import Edge, Graph, Shape


class GraphBuilder:
    """Adds shapes to a graph, each with edges to its targets."""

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
    builder = GraphBuilder()
    vpc = builder.container("vpc")
    servers = {}
    for tier in ("web", "app", "data"):
        subnet, group = builder.container(f"{tier}-subnet", vpc), builder.container(f"{tier}-group", vpc)
        for rule in range(2 if tier == "web" else 1):
            builder.tile(f"{tier}-rule{rule}", group)
        servers[tier] = [builder.tile(f"{tier}{n}", vpc, subnet, group) for n in range(1 if tier == "data" else 2)]
    builder.graph.edges.extend(Edge(server, "data0") for server in servers["app"])
    balancer = builder.tile("balancer", vpc, "web-subnet", builder.tile("eip"))
    builder.tile("members", vpc, builder.tile("listener", vpc, balancer), *servers["web"])
    builder.tile("assets")
    builder.tile("scaling", None, *servers["app"])
    return builder.graph


def container_cluster():
    builder = GraphBuilder()
    vpc = builder.container("vpc")
    subnet = builder.container("subnet", vpc)
    database = builder.tile("database", vpc, subnet)
    cluster = builder.container("cluster", vpc, subnet)
    builder.tile("nodes", cluster, builder.tile("key"))
    settings, secret = builder.tile("settings", cluster), builder.tile("secret", cluster)
    workloads = [builder.tile(name, cluster, settings) for name in ("shop", "cart", "orders")]
    builder.graph.edges.extend([Edge("orders", secret), Edge("orders", database), Edge("cart", secret)])
    builder.tile("ingress", cluster, *[builder.tile(f"{name}-svc", cluster, name) for name in workloads])
    builder.tile("autoscale", None, "shop")
    return builder.graph


def serverless_pipeline():
    builder = GraphBuilder()
    uploads, results, topic, agency = map(builder.tile, ("uploads", "results", "topic", "agency"))
    builder.tile("on-upload", None, uploads, builder.tile("resize", None, results, topic, agency))
    builder.tile("on-message", None, topic, builder.tile("notify", None, agency))
    builder.tile("nightly", None, builder.tile("report", None, results, agency))
    builder.tile("mail", None, topic)
    builder.tile("api", None, builder.tile("api-group"), "report")
    return builder.graph


def server_farm(vpcs=12, subnets=4, servers=20):
    builder = GraphBuilder()
    for v in range(vpcs):
        vpc = builder.container(f"vpc{v}")
        nets = [builder.container(f"subnet{v}.{n}", vpc) for n in range(subnets)]
        for n in range(servers):
            builder.tile(f"server{v}.{n}", vpc, nets[n % subnets])
    return builder.graph


def estate(size=300):
    """VPCs of servers in subnets and security groups, with addresses, policies and a few shared buckets."""
    builder, rng = GraphBuilder(), random.Random(1)
    while (v := len(builder.graph.shapes)) < size:
        if v == 0 or rng.random() < 0.2:
            bucket = builder.tile(f"bucket{v}")
        vpc = builder.container(f"vpc{v}")
        nets = [builder.container(f"subnet{v}.{n}", vpc) for n in range(rng.randint(2, 4))]
        groups = [builder.container(f"group{v}.{n}", vpc) for n in range(2)]
        for n in range(3):
            builder.tile(f"rule{v}.{n}", groups[n % 2])
        servers = [
            builder.tile(f"server{v}.{n}", vpc, nets[n % len(nets)], groups[min(n % len(nets), 1)])
            for n in range(rng.randint(8, 22))
        ]
        builder.tile(f"database{v}", vpc, nets[-1], groups[1])
        builder.tile(f"balancer{v}", vpc, builder.tile(f"eip{v}"), *servers[:: len(nets)][:3])
        builder.tile(f"policy{v}", None, rng.choice(servers))
        builder.graph.edges.append(Edge(servers[1], bucket))
    return builder.graph


def with_dependencies(graph, count):
    """The graph with more edges: from each shape to `count` random earlier ones."""
    names, rng = list(graph.shapes), random.Random(1)
    extra = [
        Edge(name, names[earlier], "dependency")
        for index, name in enumerate(names)
        for earlier in rng.sample(range(index), min(index, count))
    ]
    return Graph(graph.shapes, graph.edges + extra)


def chain(length=60):
    builder = GraphBuilder()
    builder.tile("t0")
    for n in range(1, length):
        builder.tile(f"t{n}", None, f"t{n - 1}")
    return builder.graph


def star(servers=60):
    return server_farm(1, 1, servers)


def deep_nesting(depth=100):
    builder, parent = GraphBuilder(), None
    for n in range(depth):
        parent = builder.container(f"c{n}", parent)
    builder.tile("inside", parent, builder.tile("outside"))
    return builder.graph


SAMPLE_GRAPHS = [three_tier_site, container_cluster, serverless_pipeline, server_farm, estate]
