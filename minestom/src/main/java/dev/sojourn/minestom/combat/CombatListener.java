package dev.sojourn.minestom.combat;

import dev.sojourn.minestom.bridge.EventListenerGroup;
import dev.sojourn.minestom.item.ItemDropListener;
import dev.sojourn.minestom.item.ThrownItemTracker;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.EntityPositionHistory;
import dev.sojourn.minestom.reach.ReachCheck;
import dev.sojourn.platform.HandleGroup;
import dev.sojourn.platform.ResourceHandle;
import io.github.togar2.pvp.entity.projectile.CustomEntityProjectile;
import io.github.togar2.pvp.events.PlayerExhaustEvent;
import io.github.togar2.pvp.events.PrepareAttackEvent;
import io.github.togar2.pvp.feature.damage.VanillaDamageFeature;
import java.util.function.Consumer;
import java.util.function.Predicate;
import net.minestom.server.ServerProcess;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.Player;
import net.minestom.server.entity.damage.DamageType;
import net.minestom.server.event.Event;
import net.minestom.server.event.entity.EntityDamageEvent;
import net.minestom.server.event.entity.EntityTeleportEvent;
import net.minestom.server.event.entity.EntityTickEvent;
import net.minestom.server.event.entity.projectile.ProjectileCollideWithEntityEvent;
import net.minestom.server.event.instance.AddEntityToInstanceEvent;
import net.minestom.server.event.player.PlayerDeathEvent;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.event.player.PlayerRespawnEvent;
import net.minestom.server.event.player.PlayerTickEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;
import net.minestom.server.event.trait.CancellableEvent;
import org.jspecify.annotations.Nullable;

/**
 * Applies weapons, armour, effects, food, falls and environmental damage to every entity on the
 * server, until it is closed. A server with combat of its own leaves it out.
 */
public final class CombatListener implements ResourceHandle {
  /** Nothing can be farmed or cooked here, so food lasts this many times as long. */
  private static final float FOOD_DURATION_FACTOR = 4;

  /** The least food on which a player can sprint. Hunger stops here, so nobody starves. */
  private static final int MIN_FOOD = 7;

  private final HandleGroup attached = new HandleGroup();

  public CombatListener(
      ServerProcess process,
      MinestomPlayers players,
      ThrownItemTracker thrown,
      ItemDropListener drops,
      CombatRules rules) {
    this(process, players, thrown, drops::dropInventory, rules, _ -> true);
  }

  /** Combat only for the events that the filter accepts. The dead keep what they carry. */
  public CombatListener(
      ServerProcess process,
      MinestomPlayers players,
      ThrownItemTracker thrown,
      CombatEventFilter filter) {
    this(process, players, thrown, _ -> {}, CombatRules.DEFAULT, filter);
    attached
        .add(EventListenerGroup.of(process, "combat-left"))
        .on(
            PlayerTickEvent.class,
            event -> {
              if (!filter.test(event)) {
                EquipmentEffectsFeature.release(event.getPlayer());
              }
            });
  }

  private CombatListener(
      ServerProcess process,
      MinestomPlayers players,
      ThrownItemTracker thrown,
      Consumer<MinestomPlayer> dropInventory,
      CombatRules rules,
      Predicate<Event> scope) {
    process.connection().getOnlinePlayers().forEach(CombatFeatureSetup::prepare);
    attached.add(
        () -> process.connection().getOnlinePlayers().forEach(CombatFeatureSetup::release));
    EventListenerGroup early =
        attached
            .add(EventListenerGroup.early(process, "combat-rules"))
            .within(scope)
            .on(AddEntityToInstanceEvent.class, event -> prepare(event.getEntity()))
            .on(PlayerRespawnEvent.class, event -> prepare(event.getPlayer()))
            .on(EntityDamageEvent.class, CombatListener::bypassDamageCooldown)
            .on(PlayerExhaustEvent.class, CombatListener::slowHunger)
            .on(PlayerUseItemEvent.class, CombatListener::cancelIfDeadOrSpectating)
            .on(PrepareAttackEvent.class, CombatListener::cancelIfOutOfSight)
            .on(
                EntityTeleportEvent.class,
                event -> FallDamageModifiers.resetDistance(event.getEntity()))
            .on(PlayerMoveEvent.class, FallDamageModifiers::adjustDistance);
    if (!rules.pvp()) {
      early
          .on(PrepareAttackEvent.class, e -> cancelIfPvp(e, e.getEntity(), e.getTarget()))
          .on(
              EntityDamageEvent.class,
              e -> cancelIfPvp(e, e.getDamage().getAttacker(), e.getEntity()))
          .on(
              ProjectileCollideWithEntityEvent.class,
              e -> cancelIfPvp(e, shooter(e.getEntity()), e.getTarget()));
    }
    if (!rules.keepInventory()) {
      early.on(PlayerDeathEvent.class, e -> players.of(e.getPlayer()).ifPresent(dropInventory));
    }
    attached
        .add(EventListenerGroup.of(process, "combat"))
        .within(scope)
        .with(CombatFeatureSetup.node(players, thrown, rules.pvp()))
        .on(EntityTickEvent.class, event -> EntityPositionHistory.record(event.getEntity()))
        .on(EntityTickEvent.class, event -> EnvironmentalDamage.tick(event.getEntity()));
  }

  @Override
  public void close() {
    attached.close();
  }

  private static void prepare(Entity entity) {
    if (entity instanceof Player player) {
      CombatFeatureSetup.prepare(player);
      EnvironmentalDamage.resetAirAndFreezing(player);
    }
  }

  /**
   * Damage from a script or a rule ignores the half second of invulnerability that follows a hit.
   */
  private static void bypassDamageCooldown(EntityDamageEvent event) {
    if (event.getDamage().getType().equals(DamageType.GENERIC)) {
      event.getEntity().removeTag(VanillaDamageFeature.NEW_DAMAGE_TIME);
    }
  }

  /**
   * Slows hunger, except during environmental damage: healing would then be cheap enough to keep
   * pace with magma or a cactus.
   */
  private static void slowHunger(PlayerExhaustEvent event) {
    Player player = event.getPlayer();
    if (player.getFood() <= MIN_FOOD) {
      event.setAmount(0);
    } else if (!EnvironmentalDamage.hurtRecently(player)) {
      event.setAmount(event.getAmount() / FOOD_DURATION_FACTOR);
    }
  }

  private static void cancelIfDeadOrSpectating(PlayerUseItemEvent use) {
    use.setCancelled(
        use.getPlayer().isDead() || use.getPlayer().getGameMode() == GameMode.SPECTATOR);
  }

  private static void cancelIfOutOfSight(PrepareAttackEvent attack) {
    attack.setCancelled(
        attack.getEntity() instanceof Player player
            && !ReachCheck.toEntity(player, attack.getTarget()));
  }

  private static void cancelIfPvp(CancellableEvent harm, @Nullable Entity attacker, Entity victim) {
    if (attacker instanceof Player && victim instanceof Player && !attacker.equals(victim)) {
      harm.setCancelled(true);
    }
  }

  private static @Nullable Entity shooter(Entity entity) {
    return entity instanceof CustomEntityProjectile projectile ? projectile.getShooter() : null;
  }
}
