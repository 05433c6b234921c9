from django.apps import AppConfig


class EvolveConfig(AppConfig):
    name = "evolve"

    def ready(self) -> None:
        from evolve import analysis
        from vibe_site.ledger import schedules, signals

        signals.imported.connect(analysis.request_analysis)
        schedules.schedule(analysis.TITLE, analysis.analyse)
