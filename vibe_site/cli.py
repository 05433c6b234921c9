"""The entry point of both `manage.py` and `vibe-site`."""

import gc
import io
import os
import sys

import django
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

LAPTOP_COMMANDS = {"mcp", "push"}
DJANGO_COMMANDS_WITH_DATA = {"changepassword", "createsuperuser", "dumpdata", "loaddata", "shell"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "vibe_site.settings"
    # The matrices are small, and idle BLAS threads only fight the web server for cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # An import holds many small rows that are never garbage. Looking for cycles in them is wasted time.
    gc.set_threshold(50_000)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    command = sys.argv[1] if len(sys.argv) > 1 else ""
    if command == "serve" and "--demo" in sys.argv:
        # Settings choose the database before any command parses its arguments.
        from vibe_site.data_folder import todays_demo_folder

        os.environ["VIBE_DATA_DIR"] = str(todays_demo_folder())
        os.environ["VIBE_DEMO"] = "true"
        if not todays_demo_folder().exists():
            print("Building the demo...", file=sys.stderr)
        os.environ.pop("DATABASE_URL", None)
    elif command in LAPTOP_COMMANDS:
        # On a laptop, that variable belongs to some other project.
        os.environ.pop("DATABASE_URL", None)
    try:
        django.setup()
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    if command in DJANGO_COMMANDS_WITH_DATA:
        from vibe_site.database import migrate_if_needed
        from vibe_site.shared_key import adopt_shared_key

        migrate_if_needed()
        adopt_shared_key()
    execute_from_command_line()
