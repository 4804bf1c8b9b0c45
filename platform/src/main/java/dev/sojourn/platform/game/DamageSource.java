package dev.sojourn.platform.game;

import java.util.Optional;

/**
 * The cause of some damage.
 *
 * @param attacker who is credited with the hit, and with the kill
 */
public record DamageSource(Optional<LivingEntity> attacker) {
  /** Damage that nobody dealt. */
  public static final DamageSource GENERIC = new DamageSource(Optional.empty());

  public static DamageSource by(LivingEntity attacker) {
    return new DamageSource(Optional.of(attacker));
  }
}
