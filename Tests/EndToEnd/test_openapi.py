"""The OpenAPI description: valid, complete, and true of the server."""

import os
import re
import subprocess
import sys
from json import dumps
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from harness import varied_site
from harness.cli import CHECKOUT

SEED = os.environ.get("FUZZ_SEED", "1")
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "15")
# The hooks have narrower forms of the first two.
CHECKS_THAT_CANNOT_HOLD = [
    # Data can fit the schema and break a rule between fields, such as the order of two dates.
    "positive_data_acceptance",
    # An empty value fits no schema, but counts as absent, since forms send it for a blank field.
    "negative_data_rejection",
    # A cancelled booking can still be read, as the guest's record.
    "use_after_free",
]


@pytest.fixture
def description(sample_server):
    return sample_server.json("/api/v1/openapi.json")


def test_it_is_true_of_a_booking_that_waits_for_a_card(live_site, description):
    booking = live_site().book()
    schema = {"components": description["components"], "$ref": "#/components/schemas/Booking"}
    Draft202012Validator(schema).validate(booking)
    assert {"expiresAt", "nextStep", "paymentUrl"} <= booking.keys()


def operations(description):
    return {
        (method.upper(), path): operation
        for path, item in description["paths"].items()
        for method, operation in item.items()
        if method != "parameters"
    }


def test_it_is_one_valid_document_at_both_addresses(sample_server, description):
    OpenAPIV31SpecValidator(description).validate()
    assert not re.findall(r'"\$ref": "[^#]', dumps(description))
    assert sample_server.json("/openapi.json") == description


def test_its_examples_fit_their_schemas(description):
    schemas = description["components"]["schemas"]
    examples = [(name, one) for name in schemas for one in schemas[name].get("examples", [])]
    assert examples
    for name, example in examples:
        schema = {"components": description["components"], "$ref": f"#/components/schemas/{name}"}
        Draft202012Validator(schema).validate(example)


def test_it_has_every_route(description):
    source = (CHECKOUT / "Sources/StaybnbCore/Service/APIRoute.swift").read_text()
    routes = re.findall(r'^ +case \.\w+.*: "(.*)"$', source, re.MULTILINE)
    assert len(routes) == len(re.findall(r"^  case \w", source, re.MULTILINE))
    paths = {"/api/v1/" + re.sub(r"\\\((\w+).*?\)", r"{\1}", route) for route in routes}
    assert set(description["paths"]) == paths | {"/healthz", "/readyz", "/api/v1/openapi.json"}


def test_it_has_every_amenity(sample_server, description):
    amenities = description["components"]["schemas"]["Amenity"]["enum"]
    refusal = sample_server.get("/api/v1/listings", amenity="moat").json()
    assert refusal["detail"] == "amenity must be one of " + ", ".join(amenities)


def test_schemathesis_finds_no_fault(serve, tmp_path, mail):
    server, booking, token = varied_site.start(serve, tmp_path, mail)
    known = {"id": [stay["id"] for stay in varied_site.STAYS], "token": [token], "booking": booking}
    (tmp_path / "known.json").write_text(dumps(known))
    # Without a file of its own, it would look for one in the folders above.
    (tmp_path / "schemathesis.toml").write_text("")
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"),
        *("--checks", "all", "--exclude-checks", ",".join(CHECKS_THAT_CANNOT_HOLD)),
        *("--seed", SEED, "--max-examples", EXAMPLES, "--generation-database", "none"),
        *("--suppress-health-check", "all", "--no-shrink", "--no-color"),
    ]
    # No proxy of the developer's may carry the requests elsewhere.
    environment = {
        "SCHEMATHESIS_HOOKS": str(Path(__file__).parent / "harness/schemathesis_hooks.py"),
        "NO_PROXY": "*",
        "PYTHONHASHSEED": "0",
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONUTF8": "1",
    }
    run = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr

    answers = set((tmp_path / "answers.txt").read_text().splitlines())
    described = operations(server.json("/openapi.json"))
    successes = {f"{m} {path} {min(described[m, path]['responses'])}" for m, path in described}
    assert successes - answers == set()


def test_a_request_at_the_stated_size_is_answered(sample_server):
    ids = [varied_site.FULL["id"]] * 300
    headers = {f"X-Header-{number}": "x" * 300 for number in range(30)}
    reply = sample_server.get("/api/v1/listings", id=ids, amenity=["wifi"] * 100, headers=headers)
    assert reply.status == 200
