package example;

import dev.sojourn.api.teleport.Landing;
import dev.sojourn.api.teleport.Verifier;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** Keeps teleports off claimed land. Here, someone has claimed all that lies west of x = 0. */
final class Claims implements Verifier {
  @Override
  public CompletionStage<Boolean> allows(Landing landing) {
    boolean claimed = landing.world().equals("overworld") && landing.x() < 0;
    return CompletableFuture.completedFuture(!claimed);
  }
}
