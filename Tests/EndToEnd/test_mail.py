"""Email through a real SMTP server: TLS, log-in, refusals and outages."""

import pytest

from harness.listings import listing, write_json_lines
from harness.live_site import GUEST, HOST
from harness.mail import MailServer, text_of
from harness.operator import eventually


@pytest.fixture
def send_test(staybnb, tmp_path):
    """send_test(env, status=0) runs `mail test`."""
    staybnb("import", write_json_lines(tmp_path / "stays.jsonl", [listing()]))
    staybnb("settings", "--mail-from", "stays@example.com", "--notify", HOST)
    return lambda env, status=0: staybnb("mail", "test", env=env, status=status)


@pytest.mark.parametrize("tls", ["starttls", "implicit"])
def test_a_test_message_goes_through_tls_with_a_log_in(send_test, tmp_path, tls):
    with MailServer(tmp_path, tls) as server:
        assert HOST in send_test(server.env).stdout
    [message] = server.messages
    assert message.recipients == [HOST] and not message.defects
    assert message["Date"].datetime and message["Message-ID"].endswith("@example.com>")


def test_a_wrong_password_or_certificate_is_named_and_nothing_is_sent(send_test, mail, tmp_path):
    wrong = {"STAYBNB_SMTP_URL": mail.env["STAYBNB_SMTP_URL"].replace("ss", "secret")}
    complaint = send_test(mail.env | wrong, status=1).stderr
    assert "refused the log-in" in complaint and "secret" not in complaint

    (tmp_path / "other").mkdir()
    with MailServer(tmp_path / "other") as other:
        trusting = {"STAYBNB_SMTP_CA": other.env["STAYBNB_SMTP_CA"]}
        assert "certificate" in send_test(mail.env | trusting, status=1).stderr
    assert mail.messages == []


def test_where_tls_is_needed_nothing_goes_in_the_clear(send_test, tmp_path):
    with MailServer(tmp_path, tls=None) as server:
        assert "does not offer TLS" in send_test(server.env, status=1).stderr
        assert server.messages == []
        send_test({"STAYBNB_SMTP_URL": server.env["STAYBNB_SMTP_URL"]})
        assert len(server.messages) == 1


def test_what_people_type_stays_text(live_site, mail):
    site = live_site("--name", 'Ça "va" <x@evil.example>, 峡湾', cards=False)
    words = "One\n.\nBcc: x@evil.example\n" + "é" * 1500
    site.book(name="=?UTF-8?Q?Bob?= <b>", message=words)
    message = mail.wait(HOST, "New booking")
    [sender] = message["From"].addresses
    assert (sender.display_name, sender.addr_spec) == (
        'Ça "va" <x@evil.example>, 峡湾',
        "stays@example.com",
    )
    assert words in text_of(message).replace("\r\n", "\n")
    assert "&lt;b&gt;" in text_of(message, "html") and message.recipients == [HOST]


def test_a_dead_server_and_a_kill_delay_mail_and_lose_none(live_site, mail):
    site = live_site(cards=False)
    mail.stop()
    site.book()
    eventually(lambda: site.run("mail", "list").stdout.count("cannot send through") == 2)
    site.server.kill()
    mail.start()
    site.server.restart()
    mail.wait(GUEST, "Booking confirmed")
    mail.wait(HOST, "New booking")
    eventually(lambda: "No email is waiting" in site.run("mail", "list").stderr)


@pytest.mark.parametrize(
    ("reply", "is_given_up"), [("550 No such user", True), ("451 Later", False)]
)
def test_a_refused_recipient_is_listed_and_holds_up_nobody(live_site, mail, reply, is_given_up):
    site = live_site(cards=False)
    mail.on_recipient = lambda address: f"{reply} {address}" if address == GUEST else "250 OK"
    site.book()
    mail.wait(HOST, "New booking")
    listed = site.run("mail", "list").stdout
    assert reply in listed and ("never" in listed) == is_given_up
    assert GUEST not in site.server.log

    mail.on_recipient = lambda _: "250 OK"
    site.run("mail", "retry")
    mail.wait(GUEST, "Booking confirmed")
