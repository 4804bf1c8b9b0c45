package dev.sojourn.minestom.combat;

import dev.sojourn.core.platform.Handle;
import dev.sojourn.core.platform.Handles;
import dev.sojourn.minestom.game.Listeners;
import dev.sojourn.minestom.item.Drops;
import dev.sojourn.minestom.item.ThrownItems;
import dev.sojourn.minestom.player.MinestomPlayer;
import dev.sojourn.minestom.player.MinestomPlayers;
import dev.sojourn.minestom.reach.Reach;
import dev.sojourn.minestom.reach.RecentPositions;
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
import net.minestom.server.event.entity.EntityPotionAddEvent;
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
public final class Combat implements Handle {
  /** Nothing can be farmed or cooked here, so food lasts this many times as long. */
  private static final float FOOD_LASTS = 4;

  /** The least food on which a player can sprint. Hunger stops here, so nobody starves. */
  private static final int HUNGRIEST = 7;

  private final Handles attached = new Handles();

  public Combat(
      ServerProcess process,
      MinestomPlayers players,
      ThrownItems thrown,
      Drops drops,
      CombatRules rules) {
    this(process, players, thrown, drops::spill, rules, _ -> true);
  }

  /** Combat only for the events that the filter accepts. The dead keep what they carry. */
  public Combat(ServerProcess process, MinestomPlayers players, ThrownItems thrown, Arena arena) {
    this(process, players, thrown, _ -> {}, CombatRules.DEFAULT, arena);
    attached
        .add(Listeners.of(process, "combat-left"))
        .on(
            PlayerTickEvent.class,
            event -> {
              if (!arena.test(event)) {
                Equipment.release(event.getPlayer());
              }
            });
  }

  private Combat(
      ServerProcess process,
      MinestomPlayers players,
      ThrownItems thrown,
      Consumer<MinestomPlayer> spill,
      CombatRules rules,
      Predicate<Event> scope) {
    process.connection().getOnlinePlayers().forEach(Features::prepare);
    attached.add(() -> process.connection().getOnlinePlayers().forEach(Features::release));
    Listeners early =
        attached
            .add(Listeners.early(process, "combat-rules"))
            .within(scope)
            .on(AddEntityToInstanceEvent.class, event -> prepare(event.getEntity()))
            .on(PlayerRespawnEvent.class, event -> prepare(event.getPlayer()))
            .on(EntityDamageEvent.class, Combat::pierceGrace)
            .on(PlayerExhaustEvent.class, Combat::easeHunger)
            .on(PlayerUseItemEvent.class, Combat::requireBody)
            .on(PrepareAttackEvent.class, Combat::requireSight)
            .on(EntityTeleportEvent.class, event -> Falls.forget(event.getEntity()))
            .on(EntityPotionAddEvent.class, EffectVisibility::update)
            .on(PlayerMoveEvent.class, Falls::cushion);
    if (!rules.pvp()) {
      early
          .on(PrepareAttackEvent.class, e -> spare(e, e.getEntity(), e.getTarget()))
          .on(EntityDamageEvent.class, e -> spare(e, e.getDamage().getAttacker(), e.getEntity()))
          .on(
              ProjectileCollideWithEntityEvent.class,
              e -> spare(e, shooter(e.getEntity()), e.getTarget()));
    }
    if (!rules.keepInventory()) {
      early.on(PlayerDeathEvent.class, e -> players.of(e.getPlayer()).ifPresent(spill));
    }
    attached
        .add(Listeners.of(process, "combat"))
        .within(scope)
        .with(Features.node(players, thrown, rules.pvp()))
        .on(EntityTickEvent.class, event -> RecentPositions.record(event.getEntity()))
        .on(EntityTickEvent.class, event -> Hazards.afflict(event.getEntity()));
  }

  @Override
  public void close() {
    attached.close();
  }

  private static void prepare(Entity entity) {
    if (entity instanceof Player player) {
      Features.prepare(player);
      Hazards.relieve(player);
    }
  }

  /**
   * Damage from a script or a rule ignores the half second of invulnerability that follows a hit.
   */
  private static void pierceGrace(EntityDamageEvent event) {
    if (event.getDamage().getType().equals(DamageType.GENERIC)) {
      event.getEntity().removeTag(VanillaDamageFeature.NEW_DAMAGE_TIME);
    }
  }

  /**
   * Slows hunger, except during environmental damage: healing would then be cheap enough to keep
   * pace with magma or a cactus.
   */
  private static void easeHunger(PlayerExhaustEvent event) {
    Player player = event.getPlayer();
    if (player.getFood() <= HUNGRIEST) {
      event.setAmount(0);
    } else if (!Hazards.areHurting(player)) {
      event.setAmount(event.getAmount() / FOOD_LASTS);
    }
  }

  private static void requireBody(PlayerUseItemEvent use) {
    use.setCancelled(
        use.getPlayer().isDead() || use.getPlayer().getGameMode() == GameMode.SPECTATOR);
  }

  private static void requireSight(PrepareAttackEvent attack) {
    attack.setCancelled(
        attack.getEntity() instanceof Player player && !Reach.toEntity(player, attack.getTarget()));
  }

  private static void spare(CancellableEvent harm, @Nullable Entity attacker, Entity victim) {
    if (attacker instanceof Player && victim instanceof Player && !attacker.equals(victim)) {
      harm.setCancelled(true);
    }
  }

  private static @Nullable Entity shooter(Entity entity) {
    return entity instanceof CustomEntityProjectile projectile ? projectile.getShooter() : null;
  }
}
