from preferences.planner import Capability, Rule, plan

SCHEDULER = Capability("timers", "Sets one-time and recurring reminders.", "plugin")
SEARCH = Capability("past-chats", "Searches earlier conversations.", "tool")
INVOICES = Capability("invoices", "Produces customer invoices.", "skill", owns_documents=True)
EMAIL = Capability("email", "Drafts emails.", "skill", owns_documents=True, applies=("signature",))
INSTALLED = [SCHEDULER, SEARCH, INVOICES, EMAIL]


def numbered(*rules):
    """Texts become rules with the ids "0", "1" and so on."""
    return [rule if isinstance(rule, Rule) else Rule(str(number), rule) for number, rule in enumerate(rules)]


def planned(*rules, capabilities=INSTALLED):
    return plan(numbered(*rules), capabilities).items


def moves(*rules, capabilities=INSTALLED):
    return [item.move for item in planned(*rules, capabilities=capabilities)]
