from datetime import timedelta

from django.apps import AppConfig


class LedgerConfig(AppConfig):
    name = "vibe_site.ledger"

    def ready(self) -> None:
        from vibe_site.ledger import schedules, sync
        from vibe_site.ledger.documents import store_profile
        from vibe_site.ledger.readers import registry
        from vibe_site.ledger.readers.claude_code import ClaudeCodeTranscript, is_claude_code
        from vibe_site.ledger.readers.codex import CodexTranscript, is_codex
        from vibe_site.ledger.readers.profiles import is_profile

        registry.document_readers.append(
            registry.DocumentReader("profile", is_profile, store_profile, writable=True)
        )
        registry.transcript_readers += [
            registry.TranscriptReader(is_claude_code, ClaudeCodeTranscript.distil),
            registry.TranscriptReader(is_codex, CodexTranscript.distil),
        ]
        schedules.schedule("Sync sources", sync.sync_every_host, every=timedelta(minutes=1))
