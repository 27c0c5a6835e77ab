from django import template

from content.text.markup import render_answer, render_inline, render_markdown
from content.text.plain import write_plain, write_plain_answer

register = template.Library()
register.filter("markdown", render_markdown)
register.filter("markdown_inline", render_inline)
register.filter("shown_answer", render_answer)
register.filter("plain", write_plain)
register.filter("plain_answer", write_plain_answer)
