package dev.sojourn.server.network;

import dev.sojourn.common.command.RateLimiter;
import dev.sojourn.common.text.PlayerTextSanitizer;
import dev.sojourn.server.network.ClientConnection.LoginStage;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import net.minestom.server.network.player.GameProfile;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Writes one line for each player who leaves, and each login that fails. Any thread. */
final class ConnectionLog {
  private static final Logger LOG = LoggerFactory.getLogger(ConnectionLog.class);
  private static final int LONGEST_REASON = 200;

  /** So that a flood of connections cannot push all else out of the log. */
  private final RateLimiter<ConnectionLog> failures;

  private final AtomicLong unlogged = new AtomicLong();

  ConnectionLog(InstantSource clock) {
    failures = new RateLimiter<>(100, Duration.ofSeconds(10), clock);
  }

  void ended(ClientConnection connection) {
    Optional<String> reason =
        connection
            .endReason()
            .map(text -> StringUtils.abbreviate(PlayerTextSanitizer.oneLine(text), LONGEST_REASON));
    Optional<String> name =
        Optional.ofNullable(connection.gameProfile())
            .map(GameProfile::name)
            .or(() -> Optional.ofNullable(connection.getLoginUsername()))
            .filter(PlayerTextSanitizer::isName);
    String address = connection.address().getHostAddress();
    String who = name.map(known -> known + " at " + address).orElse("A client at " + address);
    if (connection.stage() == LoginStage.PLAYING) {
      LOG.info("{} left{}", name.orElse(who), reason.map(text -> ": " + text).orElse(""));
    } else if (reason.isPresent() || name.isPresent()) {
      // Not logged: server list pings, and monitors that only check whether the port is open.
      failed(who, reason.orElse("It closed the connection."));
    }
  }

  /** Logs how many lines were suppressed, once the rate limit allows it. */
  void logSuppressedCount() {
    if (unlogged.get() > 0 && failures.tryAcquire(this)) {
      LOG.info("{} more connections did not get in", unlogged.getAndSet(0));
    }
  }

  private void failed(String who, String reason) {
    if (failures.tryAcquire(this)) {
      LOG.info("{} did not get in: {}", who, reason);
    } else {
      unlogged.incrementAndGet();
    }
  }
}
