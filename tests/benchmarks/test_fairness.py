import json

from benchmarks.fairness.heavy import HEAVY
from service.api.spec import spec_text


def test_every_route_has_a_heavy_client_in_the_benchmark():
    paths = json.loads(spec_text())["paths"].values()
    operations = {operation["operationId"] for path in paths for operation in path.values()}
    assert {name for heavy in HEAVY for name in heavy.operations.split()} == operations
