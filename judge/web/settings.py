"""Django's settings. All that differs between sites comes from the environment; see `site.py`."""

import os
from contextlib import suppress
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from judge import cache
from judge.errors import UsageError
from judge.reports.html.render import STATIC
from judge.reports.html.render import TEMPLATES as REPORT_TEMPLATES

SITE_DIR = Path(os.environ.get("JUDGE_SITE_DIR") or cache.data_folder() / "site")
SITE_URL = os.environ.get("JUDGE_SITE_URL", "")  # its public address, if a proxy stands in front

_KEY_FILE = SITE_DIR / "secret-key"
SECRET_KEY = _KEY_FILE.read_text() if _KEY_FILE.is_file() else ""
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]  # server.py adds what it listens on
if SITE_URL:
    ALLOWED_HOSTS, CSRF_TRUSTED_ORIGINS = [urlsplit(SITE_URL).hostname or ""], [SITE_URL]
if IS_HTTPS := SITE_URL.startswith("https:"):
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


def _postgresql(url: str) -> dict[str, Any]:
    with suppress(ValueError):
        parts = urlsplit(url)
        # A password that is cut in two would be taken for a name, and shown in an error.
        if parts.scheme in ("postgres", "postgresql") and url.count("@") == parts.netloc.count("@"):
            database = dj_database_url.parse(url)
            return {**database, "OPTIONS": {"connect_timeout": 10, **database.get("OPTIONS", {})}}
    raise UsageError(
        "DATABASE_URL must be like postgresql://USER:PASSWORD@HOST:PORT/NAME, "
        "with signs in the password percent-encoded. Leave it unset for SQLite"
    )


_DATABASE = _postgresql(_url) if (_url := os.environ.get("DATABASE_URL")) else _SQLITE
DATABASES = {"default": {**_DATABASE, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}}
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
_VALIDATORS = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": f"{_VALIDATORS}.UserAttributeSimilarityValidator",
        "OPTIONS": {"user_attributes": ["username", "name"]},
    },
    {"NAME": f"{_VALIDATORS}.MinimumLengthValidator"},
    {"NAME": f"{_VALIDATORS}.CommonPasswordValidator"},
    {"NAME": f"{_VALIDATORS}.NumericPasswordValidator"},
]
AXES_LOCKOUT_PARAMETERS, AXES_COOLOFF_TIME = [["username", "ip_address"]], timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = AXES_DISABLE_ACCESS_LOG = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_CLIENT_IP_CALLABLE = "judge.web.accounts.throttling.address_of"
AXES_FAILURE_LIMIT = "judge.web.accounts.throttling.failure_limit"
AXES_LOCKOUT_CALLABLE = "judge.web.accounts.throttling.locked_out"

# Linking a student to the roster can move her marks, and `courses` cannot import `marking`.
RECORD_MARKS_OF_MEMBER = "judge.web.marking.marks.recording_all"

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
# Browsers keep static files for good, since any change gives them all new addresses.
_LIBRARIES = [Path(str(it and it.origin)) for it in map(find_spec, ("django_ace", "django_htmx"))]
_STAMP = cache.stamp([STATIC, *sorted(Path(__file__).parent.glob("*/static")), *_LIBRARIES])
STATIC_URL, STATICFILES_DIRS = f"static/{_STAMP.hex()[:8]}/", [("reports", STATIC)]
WHITENOISE_MAX_AGE = 365 * 24 * 3600
WHITENOISE_USE_FINDERS = True  # so there is nothing to collect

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
        "django.security": {"level": "CRITICAL"},  # or any stranger could fill the log
        "waitress.queue": {"level": "ERROR"},
    },
}
