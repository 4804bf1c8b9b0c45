package dev.sojourn.sites.command;

import dev.sojourn.platform.Permission;
import dev.sojourn.sites.activation.ActivationService;
import dev.sojourn.sites.survey.LastSurveyedSites;
import dev.sojourn.sites.survey.SiteLocator;
import dev.sojourn.sites.survey.SiteSurveyService;

/** The services that locate, survey and activate a site. Commands and items both use them. */
public record SiteDiscoveryServices(
    SiteLocator locator,
    SiteSurveyService surveys,
    LastSurveyedSites pending,
    ActivationService activation) {
  static final Permission PLAY = Permission.everyone("sojourn.site");
}
