from django.apps import AppConfig


class PreferencesConfig(AppConfig):
    name = "preferences"

    def ready(self) -> None:
        from preferences import importing
        from preferences.classifying import classify_every_account
        from preferences.readers import instructions, lines, mem0, memories
        from vibe_site.ledger import schedules
        from vibe_site.ledger.readers import registry
        from vibe_site.ledger.readers.registry import DocumentReader, LineReader

        registry.line_readers += [
            LineReader("preferences", lines.is_preference, importing.store_preference),
            LineReader("capabilities", lines.is_capability, importing.store_capability),
        ]
        registry.document_readers += [
            DocumentReader(
                instructions.KIND,
                instructions.claims,
                importing.store_instructions,
                writable=True,
                private_lines=instructions.private_lines,
            ),
            DocumentReader(
                memories.INDEX_KIND,
                memories.claims_index,
                importing.store_memory_index,
                writable=True,
                private_lines=memories.private_index_lines,
            ),
            DocumentReader(
                memories.KIND,
                memories.claims,
                importing.store_memory,
                writable=True,
                private_lines=memories.private_lines,
            ),
            DocumentReader(mem0.KIND, mem0.claims, importing.store_mem0),
        ]
        schedules.schedule("Classify preferences", classify_every_account)
