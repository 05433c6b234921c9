import django

django.setup()

from vibe_site.running.cluster import main  # noqa: E402 - it imports models

main()
