from django.urls import path

from decay import views

urlpatterns = [
    path("skills/", views.skill_tree, name="skills"),
    path("skills/<path:key>/", views.skill_page, name="skill"),
]
