"""Uses the host's console: in a browser, or as plain requests."""

import re
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from playwright.sync_api import expect

from harness import cli
from harness.operator import eventually

EMAIL, PASSWORD = "host@example.com", "correct horse battery"


def welcome_link(server):
    """The link that `serve` printed."""
    eventually(lambda: "/host/welcome/" in server.log)
    return re.findall(r"http://\S+/host/welcome/\w+", server.log)[-1]


def add_account(server, email=EMAIL, password=PASSWORD):
    command = ["hosts", "add", email, "--password-stdin", "--db", server.db]
    return cli.run(*command, cwd=server.folder, input=password + "\n")


class Client:
    """Keeps cookies, and sends each form with the token and the version of its page."""

    def __init__(self, server, **headers):
        self.server, self.headers, self.cookies = server, headers, {}

    @classmethod
    def logged_in(cls, server):
        add_account(server)
        client = cls(server)
        assert client.log_in().status == 303
        return client

    def log_in(self, email=EMAIL, password=PASSWORD):
        return self.send("/host/login", "enter", email=email, password=password)

    def request(self, method, path, body=None, **headers):
        cookies = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        headers = {"Cookie": cookies, **self.headers, **headers}
        reply = self.server.request(method, path, body=body, headers=headers)
        for line in reply.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: cookie.value for name, cookie in SimpleCookie(line).items()}
        return reply

    def get(self, path):
        return self.request("GET", path)

    def hidden(self, path):
        page = self.get(path).text
        return dict(re.findall(r'name="(token|version)" value="([^"]*)"', page))

    def send(self, path, action, **fields):
        body = urlencode({**self.hidden(path), "action": action, **fields}, doseq=True)
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.request("POST", path, body, **kind)

    def do(self, path, action, **fields):
        """Sends a form that must be taken, and returns where it leads."""
        reply = self.send(path, action, **fields)
        assert reply.status == 303, re.findall(r'(?:form-error"|<span)>([^<]+)', reply.text)
        return reply.headers["Location"]

    def upload(self, path, action, *files):
        """Each file is a name and its bytes."""
        fields = {**self.hidden(path), "action": action}
        parts = [(f'name="{name}"', value.encode()) for name, value in fields.items()]
        parts += [(f'name="file"; filename="{name}"', content) for name, content in files]
        body = b"".join(
            f"--EDGE\r\nContent-Disposition: form-data; {head}\r\n\r\n".encode() + content + b"\r\n"
            for head, content in parts
        )
        kind = {"Content-Type": "multipart/form-data; boundary=EDGE"}
        return self.request("POST", path, body + b"--EDGE--\r\n", **kind)

    def lend(self, page, path="/host"):
        """Opens a page in a browser, in this session."""
        cookie = {"name": "staybnb_session", "value": self.cookies["staybnb_session"]}
        page.context.add_cookies([{**cookie, "domain": "127.0.0.1", "path": "/host"}])
        page.goto(self.server.url + path)
        return page


def fill(page, **labels):
    """Types into fields by their labels, in which `_` is a space."""
    for label, value in labels.items():
        page.get_by_label(label.replace("_", " "), exact=True).locator("visible=true").fill(
            str(value)
        )


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def unfold(page, title):
    page.locator("summary", has_text=title).click()


def expect_notice(page, text):
    expect(page.get_by_role("status")).to_contain_text(text)
