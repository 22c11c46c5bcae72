"""Loaded by the schemathesis run of test_openapi.py, in the folder that holds `known.json`."""

import json
import re
import zlib
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

import schemathesis
from schemathesis.specs.openapi.checks import negative_data_rejection

KNOWN = json.loads(Path("known.json").read_text())
WELL_FORMED = {
    "id": r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    "token": "[0-9a-f]{32}",
}


def pick(choices, seed):
    """One of the choices, or one time in four None. The same seed gives the same answer."""
    number = zlib.crc32(repr(seed).encode())
    return choices[number // 4 % len(choices)] if number % 4 else None


@schemathesis.hook
def before_call(context, case, kwargs):
    """Puts real ids in place of most made-up ones, which would all get 404."""
    if case.meta is None or case.meta.phase.name.value in ("examples", "stateful"):
        return
    for name, value in (case.path_parameters or {}).items():
        if re.fullmatch(WELL_FORMED[name], str(value), re.IGNORECASE):
            case.path_parameters[name] = pick(KNOWN[name], (value, case.query)) or value
    is_booking = case.path == "/api/v1/bookings" and isinstance(case.body, dict)
    if is_booking and case.meta.generation.mode.is_positive:
        trip = ["listing", "checkIn", "checkOut", "guests", "email", "staged"]
        fields = pick([["listing"], trip, [*trip, "expectedTotal"]], case.body) or []
        case.body = {**case.body, **{field: KNOWN["booking"][field] for field in fields}}


@schemathesis.hook
def after_call(context, case, response):
    with open("answers.txt", "a") as answers:
        print(case.method, case.path, response.status_code, file=answers)


# What no JSON Schema can say, as the start of the 400's `detail`.
BEYOND_THE_SCHEMA = (
    "checkIn must be given",  # The dates come together.
    "checkOut must be given",
    "bbox: south",  # South is above north.
    "bbox must be at most 8,192 points",  # The limit depends on the zoom.
    "cursor must be",  # Its form is no promise.
    "category must be a name that is not blank",  # Unicode's spaces are not a pattern's.
    "expectedTotal must be",  # `multipleOf: 0.0001` fails on binary fractions.
)


@schemathesis.check
def fitting_data_is_well_formed(context, response, case):
    """Stands for `positive_data_acceptance`, and lets 404, 409 and 422 through."""
    is_fitting = case.meta is not None and case.meta.generation.mode.is_positive
    if is_fitting and response.status_code in (400, 405, 413, 415):
        detail = response.json()["detail"]
        assert detail.startswith(BEYOND_THE_SCHEMA), f"Fitting data was refused: {detail}"


@schemathesis.check
def unfitting_data_is_refused(context, response, case):
    """`negative_data_rejection`, for all requests but those with an empty value in the query."""
    query = parse_qsl(urlsplit(response.request.url).query, keep_blank_values=True)
    if all(value for _, value in query):
        negative_data_rejection(context, response, case)
