package dev.sojourn.rtp.config;

import dev.sojourn.api.lifecycle.Registration;
import dev.sojourn.api.teleport.Economy;
import dev.sojourn.api.teleport.Shape;
import dev.sojourn.api.teleport.TeleportExtensions;
import dev.sojourn.api.teleport.TeleportOutcome;
import dev.sojourn.api.teleport.Teleported;
import dev.sojourn.api.teleport.Verifier;
import dev.sojourn.api.teleport.VerticalAdjustor;
import dev.sojourn.common.economy.EconomyProvider;
import dev.sojourn.common.safety.VerticalZone;
import dev.sojourn.formats.document.RecordBinder;
import dev.sojourn.platform.AddOnListeners;
import dev.sojourn.platform.ResourceHandle;
import dev.sojourn.rtp.spot.AdjustorVerticalSearch;
import dev.sojourn.rtp.spot.LandingVerifierRegistry;
import dev.sojourn.rtp.spot.VerticalSearch;
import dev.sojourn.rtp.spot.ZoneVerticalSearch;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

/** Holds what add-ons have registered, along with the built-in adjustors. Any thread. */
public final class TeleportExtensionRegistry implements TeleportExtensions {
  private final Map<String, DoubleFunction<Shape>> shapes = new LinkedHashMap<>();
  private final Map<String, VerticalSearch> verticals = new LinkedHashMap<>();
  private final LandingVerifierRegistry verifiers = new LandingVerifierRegistry();
  private final AddOnListeners<Teleported> listeners = new AddOnListeners<>("A teleport listener");
  private @Nullable Economy economy;
  private boolean started;
  private volatile @Nullable RunningTeleport runningTeleport;

  /** The running teleport system. Each method is as in {@link TeleportExtensions}. */
  public interface RunningTeleport {
    List<String> regions();

    CompletionStage<TeleportOutcome> teleport(UUID player, String region);
  }

  public TeleportExtensionRegistry() {
    for (VerticalZone zone : VerticalZone.values()) {
      VerticalSearch vertical = new ZoneVerticalSearch(zone);
      verticals.put(vertical.name(), vertical);
    }
  }

  @Override
  public synchronized void addShape(String name, DoubleFunction<Shape> ofRadius) {
    register(
        shapes,
        name,
        ofRadius,
        RecordBinder.KEBAB_CASE.casesOf(ShapeSection.Outline.class).keySet());
  }

  @Override
  public synchronized void addVerticalAdjustor(String name, VerticalAdjustor adjustor) {
    register(
        verticals,
        name,
        new AdjustorVerticalSearch(name, adjustor),
        Set.of(AdjustorVerticalSearch.FIXED));
  }

  @Override
  public synchronized void useEconomy(Economy economy) {
    requireNotStarted("An economy");
    if (this.economy != null) {
      throw new IllegalStateException("Teleports are paid through " + this.economy.getClass());
    }
    this.economy = economy;
  }

  @Override
  public Registration addVerifier(Verifier verifier) {
    return verifiers.add(verifier);
  }

  @Override
  public Registration onTeleport(Consumer<? super Teleported> listener) {
    return listeners.add(listener);
  }

  @Override
  public List<String> regions() {
    return running().regions();
  }

  @Override
  public CompletionStage<TeleportOutcome> teleport(UUID player, String region) {
    return running().teleport(player, region);
  }

  /** Passes add-ons' calls on to {@code started}, until closed. */
  public ResourceHandle delegateTo(RunningTeleport started) {
    runningTeleport = started;
    return () -> runningTeleport = null;
  }

  /** From now on, registering a shape, an adjustor or an economy throws: it would never be used. */
  public synchronized void markStarted() {
    started = true;
  }

  public synchronized Optional<EconomyProvider> economy() {
    return Optional.ofNullable(economy).map(AddOnEconomy::new);
  }

  private record AddOnEconomy(Economy economy) implements EconomyProvider {
    @Override
    public boolean withdraw(UUID player, long amount) {
      return economy.withdraw(player, amount);
    }

    @Override
    public void deposit(UUID player, long amount) {
      economy.refund(player, amount);
    }
  }

  public LandingVerifierRegistry verifiers() {
    return verifiers;
  }

  public void notifyListeners(Teleported event) {
    listeners.publish(event);
  }

  synchronized Map<String, DoubleFunction<Shape>> shapes() {
    return new LinkedHashMap<>(shapes);
  }

  synchronized Map<String, VerticalSearch> verticals() {
    return new LinkedHashMap<>(verticals);
  }

  private <T> void register(Map<String, T> known, String name, T value, Set<String> builtIn) {
    requireNotStarted("'" + name + "'");
    if (!name.matches("[a-z0-9_]+")) {
      throw new IllegalArgumentException("'" + name + "' is not lower-case letters, digits and _");
    }
    if (builtIn.contains(name) || known.putIfAbsent(name, value) != null) {
      throw new IllegalArgumentException("The name '" + name + "' is taken");
    }
  }

  private RunningTeleport running() {
    RunningTeleport now = runningTeleport;
    if (now == null) {
      throw new IllegalStateException(
          "Random teleport is not running: it has not started yet, or has stopped");
    }
    return now;
  }

  private void requireNotStarted(String what) {
    if (started) {
      throw new IllegalStateException(what + " must be registered before teleport starts");
    }
  }
}
