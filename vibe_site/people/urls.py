from django.contrib.auth import views as auth
from django.urls import path

from vibe_site.people import joining

urlpatterns = [
    path("login/", auth.LoginView.as_view(template_name="people/login.html"), name="login"),
    path("logout/", auth.LogoutView.as_view(), name="logout"),
    path("join/<str:secret>/", joining.join, name="join"),
]
