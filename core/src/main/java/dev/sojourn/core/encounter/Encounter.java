package dev.sojourn.core.encounter;

import dev.sojourn.core.encounter.EncounterState.Owed;
import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.platform.Player;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.StageEvent;
import dev.sojourn.formats.block.BlockPos;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A fight through a list of waves. Only a death defeats a mob: one that is unloaded, lost or never
 * spawned still counts, and respawns when a member is near. Closing the encounter removes its mobs.
 */
public final class Encounter implements Handle {
  /** Blocks from the anchor within which a player keeps the fight going. */
  private static final double NEAR = 48;

  /** What a tick did, and so what the caller must store. */
  public enum Step {
    UNCHANGED,
    /** A batch arrived, a boss was wounded, a mob was defeated or a wave began. */
    PROGRESSED,
    /** The last mob of the last wave is gone. It is reported once. */
    CLEARED
  }

  private final String world;
  private final BlockPos anchor;
  private final List<Wave> waves;
  private final Spawner spawner;
  private final Handle listening;
  private final List<Foe> foes = new ArrayList<>();
  private final List<MobDrop> drops = new ArrayList<>();
  private List<Player> members = List.of();
  private int wave;
  private int batch;
  private int waited;
  private boolean progressed;
  private boolean over;

  Encounter(EncounterState state, Spawner spawner, Events events) {
    this.world = state.world();
    this.anchor = state.anchor();
    this.waves = state.waves();
    this.wave = state.wave();
    this.batch = state.batch();
    this.waited = state.waited();
    this.spawner = spawner;
    state.owed().forEach(this::owe);
    this.listening = events.on(StageEvent.MobDied.class, died -> payOff(died.mob(), died.killer()));
  }

  /**
   * Call it every tick. Nothing arrives while no member is near.
   *
   * @param members the online players whose fight this is
   */
  public Step tick(Collection<Player> members) {
    if (over) {
      return Step.UNCHANGED;
    }
    this.members = List.copyOf(members);
    Location centre = Location.standingIn(world, anchor);
    List<Player> near =
        members.stream()
            .filter(Player::isAlive)
            .filter(
                one -> one.location().distanceTo(centre) <= NEAR || isBesideAFoe(one.location()))
            .toList();
    if (!near.isEmpty()) {
      advance();
      List<Location> places = near.stream().map(Player::location).toList();
      foes.forEach(foe -> foe.tend(places));
    }
    for (Foe foe : foes) {
      foe.showTo(near);
      progressed |= foe.noteWounds();
    }
    over = wave == waves.size();
    Step step = over ? Step.CLEARED : progressed ? Step.PROGRESSED : Step.UNCHANGED;
    progressed = false;
    return step;
  }

  public EncounterState state() {
    List<Owed> owed = foes.stream().map(Foe::owed).toList();
    return new EncounterState(world, anchor, waves, wave, batch, waited, owed);
  }

  /** What the mobs have dropped since the last call. */
  public List<MobDrop> takeDrops() {
    List<MobDrop> taken = List.copyOf(drops);
    drops.clear();
    return taken;
  }

  /** How many mobs have arrived and are still to be defeated. */
  public int owed() {
    return foes.size();
  }

  /** The mobs that are in the world now. */
  public List<Mob> mobs() {
    return foes.stream().flatMap(foe -> foe.mob().stream()).toList();
  }

  @Override
  public void close() {
    over = true;
    listening.close();
    foes.forEach(Foe::close);
  }

  private boolean isBesideAFoe(Location at) {
    return foes.stream().anyMatch(foe -> foe.home().distanceTo(at) <= NEAR);
  }

  private void advance() {
    while (wave < waves.size()) {
      List<Wave.Batch> batches = waves.get(wave).batches();
      if (batch < batches.size()) {
        if (waited < batches.get(batch).delayTicks()) {
          waited++;
          return;
        }
        arrive(batches.get(batch++));
      } else if (isWaveBeaten()) {
        wave++;
        batch = 0;
      } else {
        return;
      }
      waited = 0;
      progressed = true;
    }
  }

  private boolean isWaveBeaten() {
    int stragglers = wave == waves.size() - 1 ? 0 : waves.get(wave).stragglers();
    return foes.size() <= stragglers && foes.stream().noneMatch(foe -> foe.owed().boss());
  }

  private void arrive(Wave.Batch arriving) {
    for (int count = 0; count < arriving.count(); count++) {
      oweWithPassengers(new Owed(arriving.mob(), anchor.plus(arriving.offset()), arriving.boss()));
    }
  }

  /** A passenger is tracked separately, so it fights on when its mount has died. */
  private void oweWithPassengers(Owed mount) {
    owe(mount);
    mount.mob().passengers().stream()
        .filter(spawner::canSpawn)
        .forEach(passenger -> oweWithPassengers(new Owed(passenger, mount.near(), false)));
  }

  /**
   * Who rides whom is not stored: a passenger comes after its mount in the list, and is matched to
   * it here.
   */
  private void owe(Owed owed) {
    Foe foe = new Foe(owed, world, spawner);
    foes.reversed().stream()
        .filter(mount -> mount.hasSeatFor(foe))
        .findFirst()
        .ifPresent(mount -> mount.seat(foe));
    foes.add(foe);
  }

  private void payOff(Mob dead, Optional<Player> killer) {
    foes.stream()
        .filter(foe -> foe.is(dead))
        .findAny()
        .ifPresent(foe -> {
          foes.remove(foe);
          foe.close();
          foe.successors(dead).forEach(this::owe);
          foe.owed().mob().lootTable().ifPresent(table -> drop(table, dead, killer));
          progressed = true;
        });
  }

  private void drop(String table, Mob dead, Optional<Player> killer) {
    killer
        .filter(members::contains)
        .or(() ->
            members.stream()
                .filter(Player::isOnline)
                .min(
                    Comparator.comparingDouble(
                        member -> member.location().distanceTo(dead.location()))))
        .ifPresent(player -> drops.add(new MobDrop(player.id(), table, "mob/" + dead.id())));
  }
}
