"""The guard on every test's pages must notice faults, or a clean console would prove nothing."""

import pytest

# Never contacted: `show` answers for it inside the browser.
ADDRESS = "http://127.0.0.1:8080/"


def show(page, html, policy="img-src *"):
    headers = {"Content-Type": "text/html", "Content-Security-Policy": policy}
    body = f'<link rel="icon" href="https://icons.invalid/a.png">{html}'
    page.route(ADDRESS + "**", lambda route: route.fulfill(body=body, headers=headers))
    page.goto(ADDRESS, wait_until="networkidle")


@pytest.mark.parametrize(
    ("html", "policy", "report"),
    [
        ("<script>console.error('oops')</script>", "img-src *", "oops"),
        ("<script>throw new Error('oops')</script>", "img-src *", "Uncaught: oops"),
        ("<p style='color: red'>", "style-src 'none'", "CSP violation"),
    ],
)
def test_a_fault_in_a_page_is_noticed(page, problems, html, policy, report):
    show(page, html, policy)
    assert any(report in text for text in problems.unexpected())
    problems.allow("oops|style")


def test_an_outside_photo_is_blocked_without_complaint(phone, problems):
    failures = []
    phone.on("requestfailed", lambda request: failures.append((request.url, request.failure)))
    show(phone, '<img src="https://photos.invalid/a.jpg">')
    assert ("https://photos.invalid/a.jpg", "net::ERR_FAILED") in failures
    assert problems.seen == []
