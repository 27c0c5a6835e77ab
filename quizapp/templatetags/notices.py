from django import template

from quizapp.notices import list_notices

register = template.Library()
register.simple_tag(list_notices)
