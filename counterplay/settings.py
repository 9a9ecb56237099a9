"""Settings. Whatever differs between installations comes from the environment."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import django_stubs_ext
import environ
import fontpkg_fredoka
import fontpkg_nunito
from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from counterplay.data_folder import open_folder, stored_key
from counterplay.network import own_hosts

django_stubs_ext.monkeypatch()  # lets Django's classes take type arguments
env = environ.Env()

DATA_FOLDER = open_folder()
DEBUG = False
SECRET_KEY = stored_key(DATA_FOLDER / "secret.key")
# Kept apart from SECRET_KEY, so that replacing that one does not lose every child's password.
STUDENT_PASSWORD_KEY = stored_key(DATA_FOLDER / "student-passwords.key")
ALLOWED_HOSTS = [*own_hosts(), *env.list("COUNTERPLAY_HOSTS", default=[])]

# Behind a proxy that speaks HTTPS, and that alone can reach us.
if PUBLIC_URL := env.str("COUNTERPLAY_URL", default="").removesuffix("/"):
    if not re.fullmatch(r"https://[a-zA-Z0-9.-]+(:[0-9]+)?", PUBLIC_URL):
        raise ImproperlyConfigured("COUNTERPLAY_URL must look like https://play.example.org")
    ALLOWED_HOSTS.append(urlsplit(PUBLIC_URL).hostname)
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = ["^healthz$", "^readyz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

INSTALLED_APPS = [
    "counterplay",
    "operations",
    "privacy",
    "sso",
    "challenges",
    "liveboard",
    "gradebook",
    "analytics",
    "lessons",
    "games",
    "rosters",
    "classroom",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django_filters",
    "django_htmx",
    "drf_spectacular",
    "lucide",
    "rest_framework",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "counterplay.compression.CompressionMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.auth.middleware.LoginRequiredMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "classroom.middleware.school_time_zone",
    "classroom.middleware.private_pages",
    "classroom.middleware.account_rate",
    "classroom.middleware.second_step",
    "privacy.middleware.audit_trail",
    "allauth.account.middleware.AccountMiddleware",
]

ROOT_URLCONF = "counterplay.urls"
FORM_RENDERER = "counterplay.forms.FormRenderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "counterplay.demo.context.demo",
            ],
        },
    },
]

# Database

DATABASES: dict[str, dict[str, Any]]
if database_url := env.str("DATABASE_URL", default=""):
    if not database_url.startswith(("postgres://", "postgresql://", "sqlite://")):
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://user:password@host/name")
    DATABASES = {"default": env.db("DATABASE_URL")}
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": DATA_FOLDER / "counterplay.sqlite3",
        }
    }
DATABASES["default"] |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = {
        # A transaction takes the write lock up front, so it waits its turn instead of failing.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON",
    }
else:
    DATABASES["default"].setdefault("OPTIONS", {}).setdefault("connect_timeout", 3)
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

BACKUP_FOLDER = Path(env.str("COUNTERPLAY_BACKUPS", default="") or DATA_FOLDER / "backups")
BACKUP_FOLDER = BACKUP_FOLDER.expanduser().resolve()
BACKS_UP_BEFORE_MIGRATING = env.bool("COUNTERPLAY_BACKUP_BEFORE_MIGRATING", default=True)

REDIS_URL = env.str("REDIS_URL", default="")
if REDIS_URL and not REDIS_URL.startswith(("redis://", "rediss://")):
    raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0")

# Holds who is online, which the next few seconds would restore.
CACHES = {
    "default": {
        "BACKEND": "counterplay.cache.ForgivingRedisCache"
        if REDIS_URL
        else "django.core.cache.backends.locmem.LocMemCache",
        "LOCATION": REDIS_URL,
        "OPTIONS": {"MAX_ENTRIES": 50_000},
    }
}

# Accounts

AUTH_USER_MODEL = "classroom.User"
AUTHENTICATION_BACKENDS = [
    "classroom.auth.StaffBackend",
    "classroom.auth.StudentBackend",
    "sso.auth.ProviderBackend",
]
SOCIALACCOUNT_ADAPTER = "sso.adapter.Adapter"
SILENCED_SYSTEM_CHECKS = ["auth.W004"]  # a student's username is unique only within a school
PASSWORD_HASHERS = ["classroom.auth.ClassroomArgon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
LOGIN_URL = "classroom:student-sign-in"
STUDENT_HOME = "lessons:today"  # straight there, since a whole class signs in at once
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "home"
SESSION_COOKIE_AGE = 12 * 60 * 60  # outlasts a school day, so nobody is signed out in mid-lesson
SESSION_EXPIRE_AT_BROWSER_CLOSE = True  # devices are shared

# Email is optional: without it, an administrator hands out password links.
if EMAIL_URL := env.str("EMAIL_URL", default=""):
    if EMAIL_URL.partition("://")[0] not in {"smtp", "smtp+tls", "smtp+ssl", "filemail"}:
        raise ImproperlyConfigured("EMAIL_URL must look like smtp+tls://user:password@host:587")
    globals().update(env.email_url_config(EMAIL_URL))
    DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", default="")
    if "@" not in DEFAULT_FROM_EMAIL:
        raise ImproperlyConfigured("With EMAIL_URL, set EMAIL_FROM to the address to send from")
EMAIL_TIMEOUT = 10

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

LANGUAGE_CODE = "en-us"
USE_I18N = LANGUAGE_CODE != "en-us"  # looking for translations takes a tenth of a move's time
TIME_ZONE = "UTC"

# Static files are served from where they are installed, so there is no collectstatic step.

STATIC_URL = "static/"
STATICFILES_DIRS = [("fonts", font.ROOT / "files") for font in (fontpkg_fredoka, fontpkg_nunito)]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False
WHITENOISE_MIMETYPES = {".ttf": "font/ttf"}  # so that it is compressed

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "classroom.api.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["classroom.api.parsers.JSONParser"],
    "DEFAULT_FILTER_BACKENDS": ["django_filters.rest_framework.DjangoFilterBackend"],
    "DEFAULT_PAGINATION_CLASS": "classroom.api.pagination.Pagination",
    "DEFAULT_METADATA_CLASS": None,  # the schema says all that OPTIONS would
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "classroom.api.errors.handle_exception",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Counterplay",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "classroom.api.errors.describe_refusals",
    ],
    "ENUM_NAME_OVERRIDES": {
        "SessionStatus": "games.models.GameSession.Status",
        "SessionPurpose": "games.models.GameSession.Purpose",
        "PairStatus": "analytics.mastery.tracer.Status",
        "TermKind": "lessons.library.TermKind",
        "QuestionKind": "lessons.questions.types.Kind",
        "AssignmentKind": "lessons.models.Assignment.Kind",
        "NoticeKind": "challenges.notices.Kind",
        "AuditAction": "classroom.models.AuditEntry.Action",
        "Bot": "games.choices.bot_choices",
    },
}

# Celery

if REDIS_URL:
    CELERY_BROKER_URL = REDIS_URL
    CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # a worker waits for as long as Redis is away
    CELERY_BROKER_TRANSPORT_OPTIONS: dict[str, Any] = {
        "socket_connect_timeout": 1,
        "socket_timeout": 3,
        "max_retries": 0,
    }
else:
    CELERY_BROKER_URL = "filesystem://localhost"
    CELERY_BROKER_TRANSPORT = "counterplay.serving.file_queue:Transport"
    CELERY_BROKER_TRANSPORT_OPTIONS = {
        "data_folder_in": DATA_FOLDER / "queue",
        "data_folder_out": DATA_FOLDER / "queue",
        "control_folder": DATA_FOLDER / "queue" / "control",
        "polling_interval": 0.1,
    }
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_PUBLISH_RETRY = False  # a move must not wait for a broker; the sweep catches up
CELERY_TASK_DEFAULT_QUEUE = "evidence"
CELERY_TASK_ROUTES = {
    "analytics.tasks.refresh_*": {"queue": "bulk"},
    "rosters.tasks.*": {"queue": "bulk"},
    "privacy.tasks.*": {"queue": "bulk"},
    "operations.tasks.*": {"queue": "bulk"},
}
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True  # as Celery 6 will have it
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_BEAT_SCHEDULE = {
    # Each expires when the next is due, so that none pile up behind a busy worker.
    name: {"task": task, "schedule": seconds, "args": args, "options": {"expires": seconds}}
    for name, task, seconds, args in [
        ("sweep-recent-games", "analytics.tasks.sweep", 3, [60]),
        ("sweep-all-games", "analytics.tasks.sweep", 120, []),
        ("refresh-schools", "analytics.tasks.refresh_schools", 20, []),
        ("sweep-roster-imports", "rosters.tasks.sweep", 10, []),
        ("keep-retention", "privacy.tasks.keep_retention", 3600, []),
        ("nightly-chores", "operations.tasks.do_nightly_chores", 600, []),
    ]
}
CELERY_BEAT_SCHEDULE |= {
    f"pulse-of-{queue}": {
        "task": "operations.tasks.pulse",
        "schedule": 5,
        "args": [queue],
        "options": {"expires": 5, "queue": queue},
    }
    for queue in ("evidence", "bulk")
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "counterplay.logs.DiscreetFormatter"}},
    "filters": {"unrepeated": {"()": "counterplay.logs.Unrepeated"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "discreet",
            "filters": ["unrepeated"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},  # a 4xx is the client's mistake
}
