"""Django's settings. All that differs between sites comes from the environment; see `site.py`."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url

from judge import cache
from judge.reports.html.render import STATIC
from judge.reports.html.render import TEMPLATES as REPORT_TEMPLATES

SITE_DIR = Path(os.environ.get("JUDGE_SITE_DIR") or cache.data_folder() / "site")
SITE_URL = os.environ.get("JUDGE_SITE_URL", "")  # its public address, if a proxy stands in front

_KEY_FILE = SITE_DIR / "secret-key"
SECRET_KEY = _KEY_FILE.read_text() if _KEY_FILE.is_file() else ""
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
if SITE_URL:
    ALLOWED_HOSTS, CSRF_TRUSTED_ORIGINS = [urlsplit(SITE_URL).hostname or ""], [SITE_URL]
if SITE_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600

_SQLITE = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": SITE_DIR / "site.sqlite3",
    "OPTIONS": {
        # Readers never wait, and a commit is on the disk before it is acknowledged.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        "transaction_mode": "IMMEDIATE",  # or a transaction that began by reading could not wait
        "timeout": 30,
    },
}
_LASTING = {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
_DATABASE_URL = os.environ.get("DATABASE_URL")
DATABASES = {
    "default": {**(dj_database_url.parse(_DATABASE_URL) if _DATABASE_URL else _SQLITE), **_LASTING}
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "django_ace",
    "django_htmx",
    "judge.web.pages",
    "judge.web.background",
    "judge.web.accounts",
    "judge.web.courses",
    "judge.web.problems",
    "judge.web.problemsets",
    "judge.web.submissions",
    "judge.web.marking",
    "judge.web.rejudging",
    "judge.web.progress",
    "judge.web.similarity",
    "judge.web.assignments",
    "judge.web.contests",
    "judge.web.api",
    "judge.web.home",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "judge.web.accounts.middleware.LoginRequired",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "judge.web.pages.refusals.RefusalMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "judge.web.urls"
CSRF_FAILURE_VIEW = "judge.web.pages.refusals.stale_form"

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
LOGIN_URL, LOGIN_REDIRECT_URL, LOGOUT_REDIRECT_URL = "accounts:login", "home", "accounts:login"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        **{name: ["'none'"] for name in ("default-src", "base-uri", "frame-ancestors")},
        **{name: ["'self'"] for name in ("script-src", "style-src", "connect-src", "form-action")},
        "img-src": ["'self'", "data:"],
    }
}

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [REPORT_TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "environment": "judge.web.pages.templating.environment",
            "context_processors": ["django.contrib.messages.context_processors.messages"],
        },
    }
]
STATIC_URL, STATICFILES_DIRS = "static/", [("reports", STATIC)]
WHITENOISE_USE_FINDERS, WHITENOISE_MAX_AGE = True, 3600  # so there is nothing to collect

TIME_ZONE, USE_I18N = "UTC", False
DATA_UPLOAD_MAX_MEMORY_SIZE = 8 << 20  # of a form without its files
DATA_UPLOAD_MAX_NUMBER_FILES = 200

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"timed": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "timed"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},  # a refusal is no news, and its path may be a secret
        "waitress.queue": {"level": "ERROR"},
    },
}
