"""The real settings, in a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["COUNTERPLAY_DATA"] = tempfile.mkdtemp(prefix="counterplay-tests-")
atexit.register(shutil.rmtree, os.environ["COUNTERPLAY_DATA"], ignore_errors=True)

from counterplay.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # for speed
WHITENOISE_AUTOREFRESH = True  # or every test client would index every static file
# Tests travel in time, and Redis's expiries would not come along. The live servers cache in it.
CACHES["default"]["BACKEND"] = "django.core.cache.backends.locmem.LocMemCache"  # noqa: F405
