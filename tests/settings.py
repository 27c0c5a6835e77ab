"""The real settings, cut off from the developer's own data, services and keys.

With TEST_DATABASE=postgresql, every test runs on a throwaway PostgreSQL server.
"""

import atexit
import os
import tempfile

from deploy.services import Postgres
from tests.support.shared import FOLDER, OWNER

for name in list(os.environ):
    if name.startswith("TENQUIZ_") or name.endswith(("_API_KEY", "_BASE_URL", "_AUTH_TOKEN")):
        del os.environ[name]
for name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(name, None)
os.environ["TENQUIZ_HOME"] = home = tempfile.mkdtemp(prefix="home-", dir=FOLDER)

# One server for all workers. tests/support/programs.py gives each data folder a database on it.
if os.getpid() == OWNER:
    os.environ["TEST_POSTGRES_URL"] = ""
    if os.environ.get("TEST_DATABASE") == "postgresql":
        postgres = Postgres(FOLDER, connections=900, durable=False)
        atexit.register(postgres.stop)
        postgres.start()
        os.environ["TEST_POSTGRES_URL"] = postgres.url
if os.environ["TEST_POSTGRES_URL"]:
    os.environ["DATABASE_URL"] = os.environ["TEST_POSTGRES_URL"]

from quizapp.site.settings import *  # noqa: E402, F403
from quizapp.site.settings import DATABASES  # noqa: E402

if not os.environ.pop("DATABASE_URL", None):
    # On disk, because sockets reach the database from several threads.
    DATABASES["default"]["TEST"] = {"NAME": f"{home}/test.sqlite3"}
    DATABASES["default"]["OPTIONS"]["init_command"] += ";PRAGMA synchronous=OFF"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Or every test client would list all the static files again.
WHITENOISE_AUTOREFRESH = True
