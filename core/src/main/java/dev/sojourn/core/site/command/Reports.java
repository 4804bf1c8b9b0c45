package dev.sojourn.core.site.command;

import dev.sojourn.core.platform.Player;
import dev.sojourn.core.platform.Sender;
import dev.sojourn.core.site.activation.Conditions;
import dev.sojourn.core.site.feedback.SiteFeedbackService;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.relic.Loadouts;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Charter;
import dev.sojourn.core.site.runtime.SiteNode;
import dev.sojourn.core.site.survey.Bearings;
import dev.sojourn.core.site.type.ActivationRule;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.GameTime;
import dev.sojourn.core.text.Message;
import dev.sojourn.formats.block.BlockPos;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;

/** Sends players and operators the survey, status and list messages of sites. */
public final class Reports {
  private static final int PAGE = 10;

  private final Supplier<SiteTypes> types;
  private final SiteLedgerSavedData ledger;
  private final Conditions conditions;
  private final Loadouts loadouts;
  private final GameTime time;

  public Reports(
      Supplier<SiteTypes> types,
      SiteLedgerSavedData ledger,
      Conditions conditions,
      Loadouts loadouts,
      GameTime time) {
    this.types = types;
    this.ledger = ledger;
    this.conditions = conditions;
    this.loadouts = loadouts;
    this.time = time;
  }

  /** Shows a survey's result: the site, its resonance for this player, and how to activate it. */
  public void surveyed(Player player, DiscoveredSiteRecord record) {
    player.tell(
        Message.of("site.survey.found")
            .with("site", types.get().title(record.siteTypeId()))
            .with("reference", record.ref().toString())
            .with("bearing", Bearings.toward(record.coordinate().anchor(), player.location())));
    conditions
        .ofSite(record)
        .ifPresentOrElse(
            closed -> player.tell(closed.explanation()),
            () -> types.get().find(record.siteTypeId()).ifPresent(type -> invite(player, type)));
  }

  void status(Player member, ActiveSiteRuntime site) {
    Charter charter = site.charter();
    member.tell(
        Message.of("site.status.active")
            .with("headline", SiteFeedbackService.headline(site))
            .with("reference", charter.ref().toString())
            .with("state", Terms.of("resonance", charter.resonance().state()))
            .with("pattern", charter.resonance().pattern())
            .with("guardians", site.standingGuardians()));
    for (SiteNode node : site.openNodes()) {
      Message task =
          node.isCarried()
              ? Message.of("site.pointer.deliver")
              : Terms.of("task", node.objective().kind());
      BlockPos target = node.isCarried() ? site.coordinate().anchor() : node.at();
      member.tell(
          Message.of("site.status.node")
              .with("task", task)
              .with("bearing", Bearings.toward(target, member.location())));
    }
  }

  void status(Player player, Optional<SiteRef> pending) {
    player.tell(
        pending
            .map(ref -> Message.of("site.status.pending").with("reference", ref.toString()))
            .orElseGet(() -> Message.of("site.status.idle")));
    player.tell(loadouts.describe(player));
  }

  void list(Sender sender, int asked) {
    int pages = Math.max(1, Math.ceilDiv(ledger.size(), PAGE));
    int page = Math.min(asked, pages);
    sender.tell(
        Message.of("site.list.heading")
            .with("count", ledger.size())
            .with("page", page)
            .with("pages", pages));
    ledger.page((page - 1) * PAGE, PAGE).forEach(record -> sender.tell(line(record)));
  }

  private void invite(Player player, SiteTypeDefinition type) {
    Resonance.State state = type.resonance().resolve(loadouts.of(player)).state();
    player.tell(
        Message.of("site.survey.reading")
            .with("pressure", Terms.of("pressure", type.runtime().pressure().kind()))
            .with("total", type.runtime().nodeCount())
            .with("state", Terms.of("resonance", state))
            .with("effect", Terms.of("effect", state)));
    ActivationRule rule = type.activation();
    player.tell(
        Message.of("site.survey.how")
            .with("item", Terms.item(rule.item()))
            .with("range", rule.range()));
    if (!rule.cost().isEmpty()) {
      player.tell(Message.of("site.survey.cost").with("cost", Terms.goods(rule.cost())));
    }
  }

  private Message line(DiscoveredSiteRecord record) {
    long now = time.now();
    Optional<Duration> wait =
        record.readyAt().filter(tick -> tick > now).map(tick -> Terms.time(tick - now));
    return wait.map(left -> Message.of("site.list.resting").with("time", left))
        .orElseGet(() -> Message.of("site.list.line"))
        .with("reference", record.ref().toString())
        .with("lifecycle", record.lifecycleAt(now).name())
        .with("dimension", record.coordinate().dimension())
        .with("at", Bearings.coordinates(record.coordinate().anchor()));
  }
}
