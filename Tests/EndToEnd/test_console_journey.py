"""A host's first season in a browser, with no command but `serve`."""

import re
import sqlite3
from contextlib import closing
from datetime import timedelta

from playwright.sync_api import expect

from harness import pictures
from harness.console import EMAIL, PASSWORD, expect_notice, fill, press, unfold, welcome_link
from harness.dates import today
from harness.live_site import GUEST
from harness.mail import link_in, text_of
from harness.stay import Stay
from test_accessibility import check

SHEET = b"Cottage,Tariff,Sleeps,Town\nGull House,90,4,Whitby\n"


def choose(page, label, name, content):
    page.get_by_label(label).set_input_files({"name": name, "mimeType": "", "buffer": content})


def go(page, place):
    page.get_by_role("link", name=place, exact=True).first.click()


def test_from_an_empty_database_to_a_paid_booking(serve, mail, stripe, new_page, phone):
    server = serve(env=mail.env | stripe.env)
    host = new_page(timezone_id="Europe/London")
    host.goto(welcome_link(server))
    check(host)
    fill(host, Email=EMAIL, Password=PASSWORD)
    press(host, "Make my account")
    expect(host.get_by_label("Time zone")).to_have_value("Europe/London")
    fill(host, Site_name="Harbour Cottages")
    host.get_by_label("Currency").select_option("GBP")
    press(host, "Finish set-up")

    go(host, "Import a spreadsheet")
    choose(host, "Choose a spreadsheet", "cottages.csv", SHEET)
    press(host, "Preview")
    host.get_by_label("Cottage").select_option(label="Title")
    host.get_by_label("Tariff").select_option(label="Price")
    press(host, "Update the preview")
    expect(host.get_by_text("£90 a night · 4 guests")).to_be_visible()
    check(host)
    press(host, "Apply the import")
    assert server.json("/api/v1/catalog")["count"] == 0

    go(host, "Gull House")
    fill(host, Latitude="54.4863, -0.6133")
    expect(host.get_by_label("Longitude")).to_have_value("-0.6133")
    host.locator(".pin-map").click(position={"x": 100, "y": 100})
    expect(host.get_by_label("Longitude")).to_have_value(re.compile(r"-0\.6[4-7]\d{4}"))
    press(host, "Save")
    expect_notice(host, "Saved.")
    [stay] = server.json("/api/v1/listings")["listings"]

    go(host, "Rates")
    unfold(host, "Add a tax")
    fill(host, Name_of_the_tax="Visitor levy", Percent_or_amount=5)
    press(host, "Add the tax")
    expect(host.locator("#preview")).to_contain_text("£283.50")
    go(host, "Settings")
    choose(host, "Logo file", "logo.png", pictures.plain("PNG"))
    press(host, "Upload the logo")
    expect_notice(host, "Your logo is on the site.")

    arrival = today(server) + timedelta(60)
    Stay.sheet_for(phone, server, stay, arrival, arrival + timedelta(3)).book()
    expect(phone.locator(".logo")).to_have_attribute("src", re.compile("^/photos/"))
    request = mail.wait(EMAIL, "New request")
    assert f'<img src="{server.url}/photos/' in text_of(request, "html")

    press(host, "Log out")
    host.goto(link_in(request))
    fill(host, Email=EMAIL, Password=PASSWORD)
    press(host, "Log in")
    press(host, "Approve")
    expect_notice(host, "Approved.")

    phone.goto(link_in(mail.wait(GUEST, "Payment due")))
    phone.get_by_role("link", name="Pay £283.50").click()
    press(phone, "Charge 28350 cents")
    expect(phone.get_by_role("heading", level=1)).to_have_text("You’re booked")
    host.reload()
    expect(host.locator(".console-heading .badge")).to_have_text("Paid")

    host.goto(f"{server.url}/host/settings/backup")
    with host.expect_download() as download:
        press(host, "Download a backup")
    with closing(sqlite3.connect(download.value.path())) as backup:
        assert backup.execute("SELECT stage FROM bookings").fetchall() == [("confirmed",)]
