package dev.sojourn.sites.command;

import dev.sojourn.platform.Permission;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.activation.ActivationService;
import dev.sojourn.sites.feedback.SiteDeviceService;
import dev.sojourn.sites.survey.SiteLocator;
import dev.sojourn.sites.survey.SiteSurveyService;

/** The services that locate, survey and activate a site. Commands and items both use them. */
public record SiteDiscoveryServices(
    SiteLocator locator,
    SiteSurveyService surveys,
    ActivationService activation,
    SiteDeviceService devices,
    SiteStatusReporter reporter) {
  static final Permission PLAY = Permission.everyone("sojourn.site");

  /** Surveys where the player stands, then shows the site's device and reports what was found. */
  void survey(Player player) {
    surveys.survey(
        player,
        record -> {
          devices.show(record);
          if (player.isOnline()) {
            reporter.surveyed(player, record);
          }
        });
  }
}
