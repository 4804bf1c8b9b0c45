package dev.sojourn.minestom.mob;

import dev.sojourn.core.platform.Events;
import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Location;
import dev.sojourn.core.stage.Mob;
import dev.sojourn.core.stage.MobSpec;
import dev.sojourn.core.stage.Mobs;
import dev.sojourn.minestom.game.Moves;
import dev.sojourn.minestom.game.Places;
import dev.sojourn.minestom.game.Registered;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.prop.Captions;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.kyori.adventure.nbt.BinaryTag;
import net.minestom.server.ServerProcess;
import net.minestom.server.codec.Transcoder;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.instance.Instance;
import net.minestom.server.registry.RegistryTranscoder;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Spawns mobs. They hurt players through Minestom's damage, so any combat system applies. */
public final class MinestomMobs implements Mobs, Handle {
  private static final Logger LOG = LoggerFactory.getLogger(MinestomMobs.class);

  private final Places places;
  private final MinestomPlayers players;
  private final Events events;
  private final Captions captions;
  private final Transcoder<BinaryTag> nbt;
  private final Set<MinestomMob> spawned = new HashSet<>();

  public MinestomMobs(
      ServerProcess process,
      Places places,
      MinestomPlayers players,
      Events events,
      Captions captions) {
    this.places = places;
    this.players = players;
    this.events = events;
    this.captions = captions;
    this.nbt = new RegistryTranscoder<>(Transcoder.NBT, process);
  }

  @Override
  public Optional<Mob> spawn(MobSpec spec, Location at) {
    return Registered.find(spec.type(), EntityType::fromKey)
        .filter(MinestomMobs::isMob)
        .flatMap(type -> places.ifLoaded(at).map(instance -> spawn(type, spec, instance, at)));
  }

  @Override
  public boolean hasType(String type) {
    return Registered.find(type, EntityType::fromKey).filter(MinestomMobs::isMob).isPresent();
  }

  @Override
  public List<Mob> within(Location centre, double distance) {
    return spawned.stream()
        .filter(mob -> mob.isPresent() && mob.location().distanceTo(centre) <= distance)
        .sorted(Comparator.comparingDouble(mob -> mob.location().distanceTo(centre)))
        .map(Mob.class::cast)
        .toList();
  }

  @Override
  public void close() {
    List.copyOf(spawned).forEach(mob -> mob.entity().remove());
  }

  private Mob spawn(EntityType type, MobSpec spec, Instance instance, Location at) {
    MinestomMob mob = new MinestomMob(type, at.world(), places, players, events, spawned::remove);
    Optional<Traits> traits = traits(spec);
    traits.ifPresent(own -> own.giveTo(mob.entity()));
    mob.entity().strengthen(spec.vigour());
    spec.name().ifPresent(name -> mob.entity().name(name, captions));
    spawned.add(mob);
    Moves.place(mob.entity(), instance, Places.pos(at));
    traits.ifPresent(own -> own.giveEffectsTo(mob.entity()));
    return mob;
  }

  private Optional<Traits> traits(MobSpec spec) {
    try {
      return Optional.of(Traits.read(spec.nbt(), nbt));
    } catch (IOException | RuntimeException bad) {
      // Minestom's codecs and Adventure's parsers throw many kinds.
      LOG.warn("A plain {} is spawned, because its NBT is bad: {}", spec.type(), bad.getMessage());
      return Optional.empty();
    }
  }

  /** Whether an entity is a mob that Sojourn spawned. */
  public static boolean isOurs(Entity entity) {
    return entity instanceof Hunter;
  }

  /** Only mobs have a range to follow in: no player, armour stand, boat or arrow does. */
  static boolean isMob(EntityType type) {
    return type.registry().defaultAttributes().containsKey(Attribute.FOLLOW_RANGE);
  }
}
