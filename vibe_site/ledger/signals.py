from django.dispatch import Signal

# Sent after an import or a data fix changed the ledger. Each app answers with its analysis.
imported = Signal()
