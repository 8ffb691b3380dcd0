"""The manual's set-up behind nginx, with TLS."""

import re
import shlex
import shutil
import socket
import ssl
import subprocess
from contextlib import suppress

import pytest
import trustme

from tests.web.running import RunningSite, Visitor, free_port, from_the_manual, wait_for
from tests.web.world import RIGHT

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not NGINX, reason="nginx is not installed")]

AROUND = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    {}
}}
"""


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The manual's command and nginx block, with only their names, ports and paths changed."""
    folder, authority = tmp_path_factory.mktemp("public"), trustme.CA()
    certificate = authority.issue_cert("localhost")
    certificate.cert_chain_pems[0].write_to_path(folder / "fullchain.pem")
    certificate.private_key_pem.write_to_path(folder / "privkey.pem")
    plain, secure = free_port(), free_port()
    changes = {
        "https://judge.example.edu": f"https://localhost:{secure}",
        "judge.example.edu": "localhost",
        "/var/lib/judge": f"{folder}/data",
        "/etc/ssl/judge": str(folder),
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{secure}",
    }

    def changed(text):
        return re.sub("|".join(map(re.escape, changes)), lambda found: changes[found[0]], text)

    options = re.search(r"ExecStart=\S+ serve (.*)", changed(from_the_manual("[Service]")))[1]
    with RunningSite(folder, *shlex.split(options)) as site:
        changes["127.0.0.1:8000"] = f"127.0.0.1:{site.port}"
        (folder / "nginx.conf").write_text(AROUND.format(changed(from_the_manual("proxy_pass"))))
        site.add_users("ada")
        site.public, site.plain = f"https://localhost:{secure}", f"http://localhost:{plain}"
        site.tls = ssl.create_default_context()
        authority.configure_trust(site.tls)
        with subprocess.Popen([NGINX, "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as nginx:
            try:
                wait_for(lambda: nginx.poll() is not None or is_listening(secure))
                yield site
            finally:
                nginx.terminate()


def test_a_student_logs_in_submits_and_gets_her_verdict(site):
    assert Visitor(site.plain).get("/problems/").headers["Location"] == f"{site.public}/problems/"
    ada = Visitor(site.public, context=site.tls)
    assert ada.get("/problems/").headers["Location"] == "/login/?next=/problems/"
    reply = ada.log_in("ada")
    assert (reply.status, reply.headers["Location"]) == (302, "/")
    assert all("Secure" in cookie for cookie in reply.headers.get_all("Set-Cookie"))
    assert "max-age=31536000" in reply.headers["Strict-Transport-Security"]
    assert ada.verdict(ada.submit(RIGHT + "#" * 100_000)) == "AC"
    script = re.search(r'"(/static/\S+/site.js)"', ada.get("/").text)[1]
    assert ada.get(script, {"Accept-Encoding": "gzip"}).headers["Content-Encoding"] == "gzip"


def test_other_origins_and_names_are_refused(site):
    visitor = Visitor(site.public, context=site.tls)
    for origin in ("https://other.example", site.public.replace("https", "http")):
        assert visitor.log_in("ada", headers={"Origin": origin}).status == 403
    assert visitor.get("/login/", {"Host": "other.example"}).status == 400


def test_the_throttle_sees_the_real_address_whatever_the_headers_say(site):
    names = "X-Forwarded-For", "X_Forwarded_For", "X-Real-IP"
    forged = dict.fromkeys(names, "192.0.2.1") | {"Forwarded": "for=192.0.2.1"}
    proxied = Visitor(site.public, context=site.tls, source_address=("127.0.0.2", 0))
    proxied.log_in("proxied", "a wrong password", forged)
    direct = Visitor(site.url, source_address=("127.0.0.3", 0))
    direct.cookies, own = proxied.cookies, {"Host": "localhost", "Origin": site.public}
    direct.log_in("direct", "a wrong password", forged | own)
    attempts = site.sql("SELECT username, ip_address FROM axes_accessattempt ORDER BY id")
    assert attempts == [("proxied", "127.0.0.2"), ("direct", "127.0.0.3")]


def test_the_public_address_is_in_links_and_is_remembered(site, cli):
    assert f"administrator: {site.public}/" in site.output
    assert f"{site.public}/welcome/" in cli("accounts", "add", "bob", "--data", site.data).stdout


def test_the_check_is_clean_while_the_site_runs(site, cli):
    done = cli("serve", "--data", site.data, "--check")
    assert (done.returncode, done.stderr) == (0, "")
    assert "no issues (0 silenced)" in done.stdout


def test_the_check_fails_without_tls(cli):
    done = cli("serve", "--data", "data", "--check")
    assert done.returncode == 2
    assert "a public site needs a proxy, and --url https://" in done.stderr
