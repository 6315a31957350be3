"""One settings file for every install. What differs comes from the environment."""

import django_stubs_ext
from csp.constants import NONE, SELF

from armies.common import languages
from armies.common.shipped import SHIPPED_DIR

from . import environment

DATA_DIR = environment.data_dir()
CATALOGUE_DIR = SHIPPED_DIR / "fixtures"

SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = environment.flag("RIVOLI_DEBUG")
RATE_LIMIT = environment.flag("RIVOLI_RATE_LIMIT", default=True)
LOG_LEVEL = environment.choice("RIVOLI_LOG_LEVEL", ("info", "warning", "error"), "info").upper()

HTTPS = environment.flag("RIVOLI_HTTPS")
PROXIES = environment.number("RIVOLI_PROXIES", 0, least=0, most=9)
ALLOWED_HOSTS = environment.allowed_hosts(HTTPS)
NETWORK_URL = environment.network_url()

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if HTTPS else None
SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60 if HTTPS else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = HTTPS
# Over plain HTTP a browser ignores this header, and logs an error to say so.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
CSRF_FAILURE_VIEW = "config.errors.csrf_failure"

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]

DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Lets generic classes such as ModelAdmin[Unit] be written as the type checker reads them.
django_stubs_ext.monkeypatch()

INSTALLED_APPS = [
    "config",
    "armies",
    "scenarios",
    "scenarios.companions.stonne",
    "scenarios.companions.dinant",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_htmx",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
    "template_partials",
]

MIDDLEWARE = [
    "config.middleware.health",
    "config.middleware.request_log",
    "config.middleware.client_address",
    "django.middleware.security.SecurityMiddleware",
    # Above WhiteNoise, so that static files are compressed with no build step.
    "config.middleware.CompressionMiddleware",
    "config.static_files.StaticFilesMiddleware",
    "corsheaders.middleware.CorsMiddleware",
    "csp.middleware.CSPMiddleware",
    "config.language.language",
    "config.middleware.supported_charset",
    "config.middleware.heavy_work",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "config.errors.ErrorPageMiddleware",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [SHIPPED_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
MESSAGE_STORAGE = "config.messages.MessageStorage"

# The import page posts back a list of up to 10 MB, which base64 makes a third larger.
DATA_UPLOAD_MAX_MEMORY_SIZE = 14 * 1024 * 1024

STATIC_URL = "/static/"
STATICFILES_DIRS = [SHIPPED_DIR / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "config.static_files.VersionedStorage"},
}
WHITENOISE_USE_FINDERS = True

LANGUAGE_CODE = languages.ENGLISH
LANGUAGES = list(languages.LANGUAGES.items())
LANGUAGE_COOKIE_NAME = "rivoli_language"
LANGUAGE_COOKIE_AGE = 400 * 24 * 60 * 60
LOCALE_PATHS = [SHIPPED_DIR / "locale"]
TIME_ZONE = "UTC"

# A link's path is a secret. Under "no-referrer", forms would send no origin and fail CSRF.
SECURE_REFERRER_POLICY = "strict-origin"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "armies.common.negotiation.FirstRenderer",
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "armies.common.schema.RouteSchema",
    "EXCEPTION_HANDLER": "armies.api.errors.exception_handler",
    "UNAUTHENTICATED_USER": None,
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Rivoli",
    "DESCRIPTION": "Army lists for Bolt Action: The Liberation of Paris, by David Poulin. "
    "Unofficial. Army-book figures are the work of the BSData contributors. "
    "Names and sentences follow `Accept-Language`: English or French.",
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    # Enums stay inline: two fields of one name, such as `kind`, seldom share their values.
    "POSTPROCESSING_HOOKS": [],
}

# The API reads no cookie, so any site may call it. The pages stay same-origin.
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_ALL_ORIGINS = True
CORS_ALLOW_HEADERS = ["authorization", "content-type", "if-match", "if-none-match"]
CORS_EXPOSE_HEADERS = ["Content-Disposition", "ETag", "Location", "Retry-After"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s %(message)s"}},
    "filters": {"redact": {"()": "config.logs.Redact"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["redact"],
            "level": LOG_LEVEL,
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "rivoli": {"level": LOG_LEVEL},
        # config.errors says this in one line, where Django would give a traceback.
        "django.security.DisallowedHost": {"level": "CRITICAL"},
        # Each gives up its own handlers, so that every line passes the filter.
        "django": {"handlers": [], "level": "WARNING"},
        "_granian": {"handlers": [], "propagate": True},
        "granian.access": {"handlers": [], "propagate": True},
    },
}
