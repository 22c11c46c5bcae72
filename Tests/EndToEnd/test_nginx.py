"""Deploy/nginx.conf in a real nginx on loopback, beside a default site such as Debian's."""

import socket
import ssl
import subprocess
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPSConnection
from pathlib import Path

import pytest

from harness.cli import CHECKOUT, PATIENCE_SECONDS
from harness.listings import listing
from harness.operator import eventually
from harness.server import Reply

NAME = "stays.example.com"


def has_ipv6():
    try:
        socket.create_server(("::1", 0), family=socket.AF_INET6).close()
    except OSError:
        return False
    return True


ADDRESSES = ["127.0.0.1", "::1"] if has_ipv6() else ["127.0.0.1"]


@dataclass
class Proxy:
    folder: Path
    http: int
    https: int

    def get(self, address, path, *, secure, **headers):
        if secure:
            context = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
            context.check_hostname = False
            link = HTTPSConnection(address, self.https, timeout=PATIENCE_SECONDS, context=context)
        else:
            link = HTTPConnection(address, self.http, timeout=PATIENCE_SECONDS)
        with closing(link):
            link.request("GET", path, headers={"Host": NAME, **headers})
            response = link.getresponse()
            return Reply(response.status, response.headers, response.read())

    def configuration(self, servers):
        """The shipped site, with only its ports, addresses and folders changed."""
        site = (CHECKOUT / "Deploy/nginx.conf").read_text()
        for shipped, local in {
            "server 127.0.0.1:8080;": " ".join(f"server 127.0.0.1:{one.port};" for one in servers),
            "listen 80;": f"listen 127.0.0.1:{self.http};",
            "listen 443 ": f"listen 127.0.0.1:{self.https} ",
            "listen [::]:80;": f"listen [::1]:{self.http};",
            "listen [::]:443 ": f"listen [::1]:{self.https} ",
            f"/etc/letsencrypt/live/{NAME}": str(self.folder),
            "/var/log/nginx": str(self.folder),
            "/var/www/html": str(self.folder),
        }.items():
            site = site.replace(shipped, local)
        temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
        text = f"""
            daemon off; master_process off; pid {self.folder}/nginx.pid; events {{}}
            http {{
                {" ".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in temporary)}
                access_log {self.folder}/default.log;
                server {{
                    listen 127.0.0.1:{self.http} default_server;
                    listen [::1]:{self.http} default_server;
                    return 418;
                }}
                {site}
            }}"""
        lines = text.splitlines()
        return "\n".join(line for line in lines if "::1" in ADDRESSES or "[::1]" not in line)


def free_ports():
    with (
        socket.create_server(("127.0.0.1", 0)) as one,
        socket.create_server(("127.0.0.1", 0)) as two,
    ):
        return one.getsockname()[1], two.getsockname()[1]


@contextmanager
def nginx(folder, *servers):
    certificate = "req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem"
    command = ["openssl", *certificate.split(), "-subj", f"/CN={NAME}"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    proxy = Proxy(folder, *free_ports())
    (folder / "nginx.conf").write_text(proxy.configuration(servers))
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            eventually(lambda: (folder / "nginx.pid").exists() or process.poll() is not None)
            assert process.poll() is None, "nginx did not start"
            yield proxy
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def proxy(tmp_path_factory, sample_server):
    with nginx(tmp_path_factory.mktemp("nginx"), sample_server) as proxy:
        yield proxy


def test_two_servers_share_the_guests_and_one_outlives_the_other(serve, postgres, tmp_path):
    first = serve([listing()], db=postgres.new_database())
    second = serve(db=first.db)
    with nginx(tmp_path, first, second) as proxy:

        def statuses():
            return {proxy.get("127.0.0.1", "/api/v1/listings", secure=True).status for _ in "1234"}

        assert statuses() == {200}
        eventually(lambda: all("GET /api/v1/listings" in one.log for one in (first, second)))
        first.kill()
        assert statuses() == {200}


@pytest.mark.parametrize("address", ADDRESSES)
def test_a_guest_reaches_the_site_and_no_log_has_their_token(proxy, address):
    path = "/trips/" + "ab" * 16
    moved = proxy.get(address, path, secure=False)
    assert (moved.status, moved.headers["Location"]) == (301, f"https://{NAME}{path}")
    assert "There is no such booking" in proxy.get(address, path, secure=True).text
    eventually(lambda: f" {address} GET 404" in (proxy.folder / "staybnb.log").read_text())
    assert not any("abab" in log.read_text() for log in proxy.folder.glob("*.log"))


@pytest.mark.parametrize("address", ADDRESSES)
def test_certbots_challenge_is_served_from_the_web_root(proxy, address):
    challenge = proxy.folder / ".well-known/acme-challenge/token"
    challenge.parent.mkdir(parents=True, exist_ok=True)
    challenge.write_text("proof")
    assert proxy.get(address, "/.well-known/acme-challenge/token", secure=False).text == "proof"


def test_a_request_through_a_cdn_is_compressed(proxy):
    headers = {"Accept-Encoding": "gzip", "Via": "1.1 cdn"}
    reply = proxy.get("127.0.0.1", "/api/v1/listings", secure=True, **headers)
    assert reply.headers["Content-Encoding"] == "gzip"
