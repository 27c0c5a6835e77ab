import mimetypes

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from content.figures import read_figure


@require_safe
def figure(request: HttpRequest, name: str) -> HttpResponse:
    """Open to all: the name is a hash, which only a page that shows the figure gives out."""
    data = read_figure(name)
    if data is None:
        raise Http404
    return HttpResponse(
        data,
        content_type=mimetypes.guess_type(name)[0] or "image/webp",
        headers={"Cache-Control": "max-age=31536000, immutable"},
    )
