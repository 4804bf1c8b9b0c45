package dev.sojourn.sites.activation;

import dev.sojourn.common.player.PendingPayment;
import dev.sojourn.common.storage.Commit;
import dev.sojourn.common.storage.RecordRepository;
import dev.sojourn.gameplay.reward.Reward;
import dev.sojourn.platform.Item;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import dev.sojourn.sites.feedback.SiteFeedbackService;
import dev.sojourn.sites.ledger.DiscoveredSiteRecord;
import dev.sojourn.sites.ledger.SiteLedgerSavedData;
import dev.sojourn.sites.ledger.SiteRef;
import dev.sojourn.sites.resonance.SiteResonance;
import dev.sojourn.sites.runtime.ActiveSiteRuntime;
import dev.sojourn.sites.runtime.RuntimeFootprint;
import dev.sojourn.sites.runtime.SiteCue;
import dev.sojourn.sites.runtime.SiteRuntimeRegistry;
import dev.sojourn.sites.type.SiteMessages;
import dev.sojourn.sites.type.SiteTypeDefinition;
import dev.sojourn.sites.type.SiteTypeRegistry;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns a reference into an active site, whether the item, the device or the command asked for it.
 * It checks and registers in one step on the tick thread, so only one of two attempts can succeed.
 */
public final class ActivationService {
  private final Supplier<SiteTypeRegistry> types;
  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final SiteActivationChecks checks;
  private final SiteRuntimeFactory runtimeFactory;
  private final SiteActivationCosts costs;
  private final SiteFeedbackService feedback;
  private final RecordRepository recordRepository;

  public ActivationService(
      Supplier<SiteTypeRegistry> types,
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      SiteActivationChecks checks,
      SiteRuntimeFactory runtimeFactory,
      SiteActivationCosts costs,
      SiteFeedbackService feedback,
      RecordRepository recordRepository) {
    this.types = types;
    this.ledger = ledger;
    this.registry = registry;
    this.checks = checks;
    this.runtimeFactory = runtimeFactory;
    this.costs = costs;
    this.feedback = feedback;
    this.recordRepository = recordRepository;
  }

  public SiteActivationResult activate(Player player, SiteRef ref) {
    SiteActivationResult outcome =
        ledger
            .resolve(ref)
            .map(record -> activate(player, record))
            .orElseGet(() ->
                new SiteActivationResult.Refused(SiteActivationRefusal.UNKNOWN)
                    .with("reference", ref.toString()));
    if (outcome instanceof SiteActivationResult.Refused refused) {
      player.tell(refused.explanation());
    }
    return outcome;
  }

  /** Whether using this item activates that site. */
  public boolean isActivatedBy(SiteRef ref, Item item) {
    return types
        .get()
        .find(ref.siteTypeId())
        .filter(type -> type.activation().item().equals(item.material()))
        .isPresent();
  }

  private SiteActivationResult activate(Player player, DiscoveredSiteRecord record) {
    SiteTypeDefinition type = types.get().find(record.siteTypeId()).orElse(null);
    if (type == null) {
      return new SiteActivationResult.Refused(SiteActivationRefusal.TYPE_REMOVED)
          .with("type", record.siteTypeId());
    }
    int radius = type.runtime().radius();
    RuntimeFootprint footprint =
        new RuntimeFootprint(
            record.coordinate(), radius, record.coordinate().chunkKeysWithin(radius));
    Optional<SiteActivationResult.Refused> refusal =
        checks.checkSite(record).or(() -> checks.checkPlayer(player, type.activation(), footprint));
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (!costs.mayCharge(player)) {
      return new SiteActivationResult.Refused(
          SiteActivationRefusal.STORAGE, RecordRepository.UNAVAILABLE);
    }
    DiscoveredSiteRecord activated = record.activated(footprint.coveredChunkKeys());
    return runtimeFactory
        .create(player, activated, type, footprint)
        .map(site -> start(player, activated, site))
        .orElseGet(() -> new SiteActivationResult.Refused(SiteActivationRefusal.NO_GROUND));
  }

  private SiteActivationResult start(
      Player activator, DiscoveredSiteRecord activated, ActiveSiteRuntime site) {
    Reward cost = site.setup().type().activation().cost();
    Optional<PendingPayment> secured = costs.secure(activator, cost);
    if (secured.isEmpty()) {
      return new SiteActivationResult.Refused(SiteActivationRefusal.COST)
          .with("cost", SiteMessages.goods(cost));
    }
    Commit commit = recordRepository.begin();
    try (PendingPayment pendingPayment = secured.get()) {
      registry.register(site);
      costs.charge(commit, activator, cost, pendingPayment);
    }
    ledger.write(commit, activated);
    site.checkpoint().store(commit);
    commit
        .then(() -> {
          feedback.startShowing(site);
          feedback.play(site, List.of(new SiteCue(SiteCue.Kind.WOKE, site.coordinate().anchor())));
          activator.tell(briefing("site.woke", site));
        })
        .submit();
    return new SiteActivationResult.Started(site);
  }

  /** The message that a member gets when they start or join an activation. */
  static Message briefing(String key, ActiveSiteRuntime site) {
    SiteResonance resonance = site.setup().resonance();
    return Message.of(key)
        .with("site", site.setup().type().title())
        .with("warning", SiteMessages.of("warning", site.parameters().pressure().kind()))
        .with("state", SiteMessages.of("resonance", resonance.state()))
        .with("pattern", resonance.pattern())
        .with("effect", SiteMessages.of("effect", resonance.state()));
  }
}
