from django.urls import include, path

from vibe_site.connect import views
from vibe_site.connect.api.root import routes

urlpatterns = [
    path("connect/", views.connect, name="connect"),
    path("connect/tokens/<int:pk>/revoke/", views.revoke_token, name="revoke-token"),
    path("sources/upload/", views.upload, name="upload"),
    path("api/v1/", include(routes())),
]
