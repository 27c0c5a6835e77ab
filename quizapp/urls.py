from django.urls import path
from django.views.i18n import set_language

from quizapp import views

urlpatterns = [
    path("", views.home, name="home"),
    path("fields/<str:slug>/", views.field, name="field"),
    path("try/<int:topic_id>/", views.try_topic, name="try_topic"),
    path("start/", views.start, name="start"),
    path("quiz/<uuid:dialogue_id>/", views.quiz, name="quiz"),
    path("quiz/<uuid:dialogue_id>/results/", views.results, name="results"),
    path("history/", views.history, name="history"),
    path("language/", set_language, name="set_language"),
]
