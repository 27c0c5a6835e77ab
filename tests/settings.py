"""The real settings, cut off from the developer's own data, services and keys."""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("TENQUIZ_") or name.endswith(("_API_KEY", "_BASE_URL", "_AUTH_TOKEN")):
        del os.environ[name]
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)
os.environ["TENQUIZ_HOME"] = home = tempfile.mkdtemp(prefix="tenquiz-test-")
atexit.register(shutil.rmtree, home, ignore_errors=True)

from quizapp.site.settings import *  # noqa: E402, F403
from quizapp.site.settings import DATABASES  # noqa: E402

# On disk, because sockets reach the database from several threads.
DATABASES["default"]["TEST"] = {"NAME": f"{home}/test.sqlite3"}
DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
