package example;

import dev.sojourn.api.AddOn;
import dev.sojourn.api.Registrar;

/** Named in {@code META-INF/services/dev.sojourn.api.AddOn}, by which Sojourn finds it. */
public final class ExampleAddOn implements AddOn {
  @Override
  public void register(Registrar sojourn) {
    sojourn.teleport().addShape("cross", Cross::new);
    sojourn.teleport().addVerifier(new Claims());
    sojourn.dungeons().addPowerup(new Springheel());
  }
}
