from typing import Any

from django.apps import AppConfig

ANALYSIS = "Analyse skills"


class DecayConfig(AppConfig):
    name = "decay"

    def ready(self) -> None:
        from decay.analysis import analyse
        from vibe_site.ledger import jobs, schedules, signals

        def after_import(**_: Any) -> None:
            jobs.follow_up(ANALYSIS, analyse)

        signals.imported.connect(after_import, weak=False)
        schedules.schedule(ANALYSIS, analyse)
