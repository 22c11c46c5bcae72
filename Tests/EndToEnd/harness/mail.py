"""A real SMTP server on loopback, which insists on TLS and a log-in."""

import logging
import re
import socket
import ssl
from email import message_from_bytes, policy
from urllib.parse import quote

import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from harness.operator import eventually

USER, PASSWORD = "site@example.com", "p@ss/w:rd"
# At each log-in, aiosmtpd warns of its own use of a deprecated field.
logging.getLogger("mail.log").setLevel(logging.ERROR)


class MailServer:
    """`tls` is "starttls", "implicit" or None. `env` is what Staybnb needs in order to use it."""

    def __init__(self, folder, tls="starttls"):
        self.messages = []
        # Each gives the reply to a recipient, or to a message once it is kept.
        self.on_recipient = self.on_message = lambda _: "250 OK"
        authority = trustme.CA()
        authority.cert_pem.write_to_path(folder / "authority.pem")
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        authority.issue_cert("127.0.0.1").configure_cert(context)
        self._options = {
            "starttls": {"tls_context": context, "require_starttls": True, "auth_required": True},
            "implicit": {"ssl_context": context, "auth_require_tls": False},
            None: {"auth_require_tls": False},
        }[tls]
        # It stays bound, so that no other test takes the port while the server is down.
        self._reserved = socket.socket()
        self._reserved.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reserved.bind(("127.0.0.1", 0))
        self._port = self._reserved.getsockname()[1]
        self._controller = None
        scheme = "smtps" if tls == "implicit" else "smtp"
        login = f"{quote(USER, safe='')}:{quote(PASSWORD, safe='')}"
        self.env = {
            "STAYBNB_SMTP_URL": f"{scheme}://{login}@127.0.0.1:{self._port}",
            "STAYBNB_SMTP_CA": str(folder / "authority.pem"),
        }

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._reserved.close()

    def start(self):
        if self._controller is None:
            self._controller = Controller(
                self,
                hostname="127.0.0.1",
                port=self._port,
                server_hostname="mail.example",
                ready_timeout=60,
                authenticator=_check_login,
                **self._options,
            )
            self._controller.start()

    def stop(self):
        if self._controller is not None:
            self._controller.stop()
            self._controller = None

    def to(self, recipient, subject=""):
        """The messages for an address whose subjects start so."""
        return [
            message
            for message in self.messages
            if message["To"] == recipient and message["Subject"].startswith(subject)
        ]

    def wait(self, recipient, subject):
        eventually(lambda: self.to(recipient, subject))
        return self.to(recipient, subject)[-1]

    async def handle_RCPT(self, server, session, envelope, address, options):
        reply = self.on_recipient(address) if session.authenticated else "530 Log in first"
        if reply.startswith("250"):
            envelope.rcpt_tos.append(address)
        return reply

    async def handle_DATA(self, server, session, envelope):
        message = message_from_bytes(envelope.content, policy=policy.default)
        message.recipients = envelope.rcpt_tos
        self.messages.append(message)
        return self.on_message(message)


def _check_login(server, session, envelope, mechanism, given):
    is_right = (given.login.decode(), given.password.decode()) == (USER, PASSWORD)
    return AuthResult(success=is_right, handled=False)


def text_of(message, kind="plain"):
    return message.get_body([kind]).get_content()


def link_in(message):
    return re.search(r"http://\S+", text_of(message))[0]
