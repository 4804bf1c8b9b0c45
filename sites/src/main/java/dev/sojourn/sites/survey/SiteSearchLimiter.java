package dev.sojourn.sites.survey;

import dev.sojourn.platform.FutureCallbacks;
import dev.sojourn.platform.Message;
import dev.sojourn.platform.Player;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Keeps each player to one search at a time, however fast they click. */
final class SiteSearchLimiter {
  private static final Logger LOG = LoggerFactory.getLogger(SiteSearchLimiter.class);

  private final Executor tick;
  private final Set<Player> searching = new HashSet<>();

  SiteSearchLimiter(Executor tick) {
    this.tick = tick;
  }

  /** Calls {@code then} on the tick thread, unless the player has left or was already searching. */
  void run(
      Player player,
      Supplier<CompletableFuture<Optional<SiteCandidate>>> search,
      Consumer<Optional<SiteCandidate>> then) {
    if (searching.contains(player)) {
      return;
    }
    FutureCallbacks.then(
        search.get(),
        tick,
        host -> {
          searching.remove(player);
          if (player.isOnline()) {
            then.accept(host);
          }
        },
        failure -> {
          searching.remove(player);
          LOG.warn("The search for a site near {} failed: {}", player.name(), failure.toString());
          player.tell(Message.of("site.survey.failed"));
        });
    searching.add(player);
  }
}
