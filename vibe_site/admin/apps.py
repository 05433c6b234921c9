from django.contrib.admin.apps import AdminConfig


class RepairConfig(AdminConfig):
    default_site = "vibe_site.admin.site.RepairSite"
