from django.urls import path

from preferences.views import accounts, changes, plans, preferences

# An account's name may hold a slash, so its own page comes last.
urlpatterns = [
    path("", accounts.accounts, name="accounts"),
    path("<path:name>/plans/new/", plans.start, name="start-audit"),
    path("<path:name>/plans/<int:pk>/", plans.plan, name="plan"),
    path("<path:name>/plans/<int:pk>/report.md", plans.download_report, name="plan-report"),
    path("<path:name>/rules/new/", preferences.add, name="add-preference"),
    path("<path:name>/rules/<int:pk>/", preferences.preference, name="preference"),
    path("<path:name>/capabilities/new/", preferences.capability, name="add-capability"),
    path("<path:name>/capabilities/<int:pk>/", preferences.capability, name="capability"),
    path("<path:name>/changes/<int:pk>/", changes.answer_change, name="answer-change"),
    path("<path:name>/jobs/<int:pk>/", changes.answer_job, name="answer-job"),
    path("<path:name>/writes/<int:pk>/", changes.answer_write, name="answer-write"),
    path("<path:name>/uploads/<int:pk>/", accounts.download_upload, name="changed-upload"),
    path("<path:name>/", accounts.account, name="account"),
]
