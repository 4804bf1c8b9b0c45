package dev.sojourn.core.site.command;

import dev.sojourn.core.platform.Permission;
import dev.sojourn.core.site.activation.ActivationService;
import dev.sojourn.core.site.survey.Locator;
import dev.sojourn.core.site.survey.PendingReferences;
import dev.sojourn.core.site.survey.SurveyService;

/** The services that locate, survey and activate a site. Commands and items both use them. */
public record Fieldwork(
    Locator locator,
    SurveyService surveys,
    PendingReferences pending,
    ActivationService activation) {
  static final Permission PLAY = Permission.everyone("sojourn.site");
}
