from typing import Any

from django.apps import AppConfig

ANALYSIS = "Analyse skills"


class DecayConfig(AppConfig):
    name = "decay"

    def ready(self) -> None:
        from decay.analysis import analyse
        from decay.meanings import TITLE, embed_skills
        from decay.models import Meaning
        from vibe_site.ledger import jobs, schedules, signals
        from vibe_site.ledger.models import Worker

        def after_import(**_: Any) -> None:
            jobs.follow_up(ANALYSIS, analyse)
            # An import never waits for the model, and only a search downloads it.
            if Worker.objects.alive().exists() and Meaning.objects.filter(vectors=None).exists():
                jobs.enqueue(TITLE, embed_skills, False, routine=True)

        signals.imported.connect(after_import, weak=False)
        schedules.schedule(ANALYSIS, analyse)
