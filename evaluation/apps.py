from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class EvaluationConfig(AppConfig):
    name = "evaluation"
    verbose_name = _("Evaluation")

    def ready(self) -> None:
        from evaluation.figures import CONDUCT
        from evaluation.judge.protocol_checks import check_scoring
        from evaluation.scores.indicators import INDICATORS
        from tutors.experiments import variables
        from tutors.protocols import CHECKS

        CHECKS.append(check_scoring)
        variables.INDICATORS.update(INDICATORS, [CONDUCT])
