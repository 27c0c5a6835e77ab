"""Settings, URLs and entry points. This package alone knows every app."""
