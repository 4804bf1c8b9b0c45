package dev.sojourn.core.site.activation;

import dev.sojourn.core.platform.Item;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.player.Fee;
import dev.sojourn.core.reward.Reward;
import dev.sojourn.core.site.feedback.SiteFeedbackService;
import dev.sojourn.core.site.ledger.DiscoveredSiteRecord;
import dev.sojourn.core.site.ledger.SiteLedgerSavedData;
import dev.sojourn.core.site.ledger.SiteRef;
import dev.sojourn.core.site.resonance.Resonance;
import dev.sojourn.core.site.runtime.ActiveSiteRuntime;
import dev.sojourn.core.site.runtime.Cue;
import dev.sojourn.core.site.runtime.RuntimeFootprint;
import dev.sojourn.core.site.runtime.SiteRuntimeRegistry;
import dev.sojourn.core.site.type.SiteTypeDefinition;
import dev.sojourn.core.site.type.SiteTypes;
import dev.sojourn.core.site.type.Terms;
import dev.sojourn.core.storage.Commit;
import dev.sojourn.core.storage.Journal;
import dev.sojourn.core.text.Message;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns a reference into an active site, whether the item, the device or the command asked for it.
 * It checks and registers in one step on the tick thread, so only one of two attempts can succeed.
 */
public final class ActivationService {
  private final Supplier<SiteTypes> types;
  private final SiteLedgerSavedData ledger;
  private final SiteRuntimeRegistry registry;
  private final Conditions conditions;
  private final Groundwork groundwork;
  private final Tolls tolls;
  private final SiteFeedbackService feedback;
  private final Journal journal;

  public ActivationService(
      Supplier<SiteTypes> types,
      SiteLedgerSavedData ledger,
      SiteRuntimeRegistry registry,
      Conditions conditions,
      Groundwork groundwork,
      Tolls tolls,
      SiteFeedbackService feedback,
      Journal journal) {
    this.types = types;
    this.ledger = ledger;
    this.registry = registry;
    this.conditions = conditions;
    this.groundwork = groundwork;
    this.tolls = tolls;
    this.feedback = feedback;
    this.journal = journal;
  }

  public Activation activate(Player player, SiteRef ref) {
    Activation outcome =
        ledger
            .resolve(ref)
            .map(record -> activate(player, record))
            .orElseGet(
                () -> new Activation.Refused(Refusal.UNKNOWN).with("reference", ref.toString()));
    if (outcome instanceof Activation.Refused refused) {
      player.tell(refused.explanation());
    }
    return outcome;
  }

  /** Whether using this item activates that site. */
  public boolean isWokenBy(SiteRef ref, Item item) {
    return types
        .get()
        .find(ref.siteTypeId())
        .filter(type -> type.activation().item().equals(item.material()))
        .isPresent();
  }

  private Activation activate(Player player, DiscoveredSiteRecord record) {
    SiteTypeDefinition type = types.get().find(record.siteTypeId()).orElse(null);
    if (type == null) {
      return new Activation.Refused(Refusal.TYPE_REMOVED).with("type", record.siteTypeId());
    }
    int radius = type.runtime().radius();
    RuntimeFootprint footprint =
        new RuntimeFootprint(
            record.coordinate(), radius, record.coordinate().chunkKeysWithin(radius));
    Optional<Activation.Refused> refusal =
        conditions
            .ofSite(record)
            .or(() -> conditions.ofPlayer(player, type.activation(), footprint));
    if (refusal.isPresent()) {
      return refusal.get();
    }
    if (!tolls.isOpenTo(player)) {
      return new Activation.Refused(Refusal.STORAGE, Journal.UNAVAILABLE);
    }
    DiscoveredSiteRecord activated = record.activated(footprint.coveredChunkKeys());
    return groundwork
        .lay(player, activated, type, footprint)
        .map(site -> start(player, activated, site))
        .orElseGet(() -> new Activation.Refused(Refusal.NO_GROUND));
  }

  private Activation start(Player owner, DiscoveredSiteRecord activated, ActiveSiteRuntime site) {
    Reward cost = site.charter().type().activation().cost();
    Optional<Fee> secured = tolls.secure(owner, cost);
    if (secured.isEmpty()) {
      return new Activation.Refused(Refusal.COST).with("cost", Terms.goods(cost));
    }
    Commit commit = journal.begin();
    try (Fee fee = secured.get()) {
      registry.register(site);
      tolls.charge(commit, owner, cost, fee);
    }
    ledger.write(commit, activated);
    site.checkpoint().store(commit);
    commit
        .then(() -> {
          feedback.present(site);
          feedback.play(site, List.of(new Cue(Cue.Kind.WOKE, site.coordinate().anchor())));
          owner.tell(briefing("site.woke", site));
        })
        .submit();
    return new Activation.Started(site);
  }

  /** The message that a member gets when they start or join an activation. */
  static Message briefing(String key, ActiveSiteRuntime site) {
    Resonance resonance = site.charter().resonance();
    return Message.of(key)
        .with("site", site.charter().type().title())
        .with("warning", Terms.of("warning", site.parameters().pressure().kind()))
        .with("state", Terms.of("resonance", resonance.state()))
        .with("pattern", resonance.pattern())
        .with("effect", Terms.of("effect", resonance.state()));
  }
}
