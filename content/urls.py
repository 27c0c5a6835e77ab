from django.urls import re_path

from content import views

urlpatterns = [re_path(r"^figures/(?P<name>[0-9a-f]{64}\.[a-z]+)$", views.figure, name="figure")]
