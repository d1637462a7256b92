import json
import re
from pathlib import Path

from openapi_spec_validator import validate

from service.api.spec import spec_text
from tests.support import validator


def operations():
    return [operation for path in json.loads(spec_text())["paths"].values() for operation in path.values()]


def test_the_committed_spec_is_current():
    committed = (Path(__file__).parents[2] / "openapi/openapi.json").read_text()
    assert json.loads(committed) == json.loads(spec_text()), "run `make openapi`"


def test_the_spec_is_valid_openapi_3_1(client):
    spec = client.get("/openapi.json").json
    assert spec["openapi"] == "3.1.0"
    validate(spec)


def test_every_operation_has_an_id_errors_and_examples_that_fit():
    examples = json.loads(spec_text())["components"]["examples"]
    assert len({operation["operationId"] for operation in operations()}) == len(operations())
    checked = set()
    for operation in operations():
        assert operation["summary"] and "422" in operation["responses"]
        for message in (operation.get("requestBody", {}), *operation["responses"].values()):
            for media_type, media in message.get("content", {}).items():
                assert "json" not in media_type or "examples" in media, operation["operationId"]
                if reference := media.get("examples", {}).get("typical", {}).get("$ref"):
                    checked.add((json.dumps(media["schema"]), reference.rpartition("/")[2]))
    for schema, name in checked:
        validator(schema).validate(examples[name]["value"])


def test_the_docs_page_needs_no_other_site(client):
    assets = re.findall(r'(?:src|href)="([^"]+)"', client.get("/docs").text)
    assert assets and all(asset.startswith("./") and client.get(asset[1:]).status_code == 200 for asset in assets)
