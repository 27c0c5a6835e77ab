from django.core.management import call_command


def test_models_match_their_migrations(db):
    call_command("makemigrations", check=True, dry_run=True)
